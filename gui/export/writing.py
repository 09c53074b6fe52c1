"""Figures as PNG, SVG and PDF, and steps as a GIF."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from engine.base.atomic import write_atomically
from engine.base.errors import GridError, blaming
from engine.base.progress import checkpoint
from engine.base.text import Words, joined, msg
from engine.grid.board import Box
from engine.model.result import MAX_STEP_SIDE, Steps
from gui.export.figure import Figure
from gui.session.display import Display, make_display
from gui.style.look import Style

KINDS = (".png", ".svg", ".pdf", ".gif")
MAX_FRAMES = 120
_MAX_FRAME_PIXELS = 800
_FRAME_MS, _LAST_FRAME_MS = 700, 2500


def as_image(figure: Figure, size: QSize | None = None, density: float = 1) -> QImage:
    size = size or figure.size
    image = QImage(size * density, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    with QPainter(image) as painter:
        figure.paint(painter, size, density)
    return image


def _encoded(figure: Figure, kind: str) -> bytes:
    buffer, size = QBuffer(), figure.size
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if kind == ".png":
        as_image(figure).save(buffer, "PNG")  # type: ignore[call-overload]  # The stub wants bytes; Qt wants str.
    elif kind == ".svg":
        from PySide6.QtSvg import QSvgGenerator

        svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(size)
        svg.setViewBox(QRect(0, 0, size.width(), size.height()))
        svg.setTitle("Gridwright")
        svg.setDescription("")
        with QPainter(svg) as painter:
            figure.paint(painter, size)
    else:
        pdf = QPdfWriter(buffer)
        pdf.setResolution(96)
        pdf.setPageSize(QPageSize(QSizeF(size) * 0.75, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
        pdf.setPageMargins(QMarginsF())
        with QPainter(pdf) as painter:
            figure.paint(painter, size)
    return bytes(buffer.data().data())


def sampled_steps(steps: Steps) -> list[int]:
    """Return at most MAX_FRAMES steps. Short phases are shown whole, and long ones share what is left evenly."""
    room, chosen = MAX_FRAMES, []
    phases = sorted(zip(steps.starts, steps.phases, strict=True), key=lambda pair: pair[1].length)
    for done, (start, phase) in enumerate(phases):
        count = min(phase.length, room // (len(phases) - done))
        chosen += np.linspace(start + phase.length - 1, start, count).round().astype(int).tolist()
        room -= count
    return sorted(chosen)


@dataclass(frozen=True)
class Export:
    display: Display
    style: Style
    kind: str = ".png"
    box: Box | None = None
    cell: int | None = None

    def figure(self) -> Figure:
        """Return the figure to draw or, for an animation, a frame from its middle."""
        if self.kind == ".gif":
            indices = sampled_steps(self._steps())
            return self._frame(indices[len(indices) // 2])
        return replace(Figure.of(self.display, self.style, self.box, self.cell), vector=self.kind != ".png")

    def notes(self, figure: Figure) -> list[Words]:
        notes = [figure.sampling] if figure.sampling else []
        if self.kind == ".gif" and (total := len(self._steps())) > MAX_FRAMES:
            notes.append(
                msg("The run is long, so the animation shows {n} of its {total} steps.", n=MAX_FRAMES, total=total)
            )
        return notes

    def _steps(self) -> Steps:
        steps = self.display.solved and self.display.solved.steps
        if not steps:
            raise GridError(
                msg("There are no steps for this problem, or for a board over {most} a side.", most=MAX_STEP_SIDE)
            )
        return steps

    def _frame(self, index: int) -> Figure:
        steps, question = self._steps(), self.display.question
        moment = make_display(question, replace(self.display.options, step=index, guess=""), self.display.solved)
        figure = Figure.of(moment, self.style, self.box, self.cell)
        place = msg(
            "Step {n} of {total}: {phase}",
            n=index + 1,
            total=len(steps),
            phase=steps.phases[steps.phase_of(index)].title,
        )
        facts = [joined(label, value, separator=": ") for label, value in (moment.step.facts if moment.step else ())]
        captions = [*figure.captions, *([joined(*facts, separator="  ·  ")] if facts else [])]
        return replace(figure, title=place, captions=captions, most_pixels=_MAX_FRAME_PIXELS)

    def _animation(self) -> bytes:
        from PIL import Image

        indices = sampled_steps(self._steps())
        # Captions differ in length, and a frame holds a board, so each is made once to measure and again to draw.
        size = QSize()
        for index in indices:
            size = size.expandedTo(self._frame(index).size)

        def frames() -> Iterator[Image.Image]:
            for number, index in enumerate(indices):
                checkpoint(number / len(indices))
                image = as_image(self._frame(index), size).convertToFormat(QImage.Format.Format_RGBX8888)
                frame = Image.frombytes("RGBX", (image.width(), image.height()), bytes(image.constBits()))
                yield frame.convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)

        data, rest = io.BytesIO(), frames()
        durations = [_FRAME_MS if len(indices) <= 60 else _FRAME_MS // 2] * (len(indices) - 1) + [_LAST_FRAME_MS]
        next(rest).save(data, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
        return data.getvalue()

    def write(self, path: Path) -> list[Words]:
        """Write the file, and return what the user must be told of any sampling."""
        figure = self.figure()
        data = self._animation() if self.kind == ".gif" else _encoded(figure, self.kind)
        with blaming(path):
            write_atomically(path, [data])
        return self.notes(figure)
