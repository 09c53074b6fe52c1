import numpy as np
from PySide6.QtGui import QImage


def pixels_of(widget):
    return pixels_in(widget.grab().toImage())


def pixels_in(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].copy()


def count_near(pixels, colour, tolerance=12):
    wanted = np.frombuffer(bytes.fromhex(colour[1:]), np.uint8).astype(int)
    return int((np.abs(pixels - wanted).max(axis=-1) <= tolerance).sum())
