"""The name and the place of each problem that ships. Listing and searching them loads none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple

from engine.base.text import Text, Words, joined, msg
from engine.model.problem import Problem
from engine.model.result import Result, Steps


class Family(NamedTuple):
    title: Text
    keywords: str = ""


COLOURING = Family(msg("Chessboards and flips"), "체스판 뒤집기")
CUTTING = Family(msg("Divide and conquer"), "분할 정복 재귀 recursion")
REGIONS = Family(msg("Regions"), "영역 연결 요소 flood fill dfs")
PATHS = Family(msg("Shortest paths"), "최단 경로 최단 거리 bfs")
TABLES = Family(msg("Tables"), "동적 계획법 dynamic programming dp")
SIMULATIONS = Family(msg("Matrices and simulations"), "행렬 시뮬레이션 구현")
SEARCHES = Family(msg("Trying every choice"), "완전 탐색 백트래킹 브루트포스 backtracking brute force")
OTHERS = Family(msg("Others"))
FAMILIES = COLOURING, CUTTING, REGIONS, PATHS, TABLES, SIMULATIONS, SEARCHES, OTHERS


def squeezed(text: str) -> str:
    return "".join(text.casefold().split())


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    title: Words
    source: str
    family: Family
    module: str = ""
    """The name of its module, under `engine.problems`."""
    keywords: str = ""
    """More words that find it, such as its judge's own title."""
    aliases: Sequence[str] = ()
    loaded: Problem | None = None
    """The problem itself, if it has no module, as a user's has none."""

    @classmethod
    def of(cls, problem: Problem) -> "Entry":
        return cls(problem.id, problem.title, problem.source, OTHERS, aliases=problem.aliases, loaded=problem)

    @property
    def full_title(self) -> Words:
        return joined(self.title, f"({self.source})") if self.source else self.title

    def load(self) -> Problem:
        problem: Problem = self.loaded or import_module(f"engine.problems.{self.module}").PROBLEM
        return problem

    def holds(self, problem: Problem) -> bool:
        return self.id == problem.id and self.load() is problem

    def matches(self, query: str, say: Callable[[Words], str] = str) -> bool:
        """Say whether each word of a query is somewhere in its names. Spaces in those do not count."""
        titles = [say_so(words) for say_so in (str, say) for words in (self.title, self.family.title)]
        judge = "백준 baekjoon" if self.source.startswith("BOJ") else ""
        names = [self.id, *self.aliases, self.source, self.keywords, self.family.keywords, judge, *titles]
        text = squeezed("|".join(names))
        return all(word in text for word in query.casefold().split())

    def is_named(self, query: str, say: Callable[[Words], str] = str) -> bool:
        """Say whether a query is the whole of its id, an alias, its title, its source, or its number there."""
        names = self.id, *self.aliases, str(self.title), say(self.title), self.source, self.source.rpartition(" ")[2]
        return squeezed(query) in map(squeezed, filter(None, names))


_FAMILY_OF = {"repainting": COLOURING, "flipping": COLOURING, "cutting": CUTTING, "regions": REGIONS, "paths": PATHS}
_FAMILY_OF |= {"tables": TABLES, "turning": SIMULATIONS, "simulating": SIMULATIONS, "searching": SEARCHES}


def _entry(module: str, source: str, title: Text, keywords: str, short_id: str = "") -> Entry:
    """Return a problem's entry. Its source, as in `boj7576`, is its id, or else an alias beside a shorter id."""
    first, *aliases = filter(None, (short_id, squeezed(source)))
    return Entry(first, title, source, _FAMILY_OF[module.partition(".")[0]], module, keywords, tuple(aliases))


ENTRIES = (
    _entry("repainting.chess8", "BOJ 1018", msg("Chessboard repaint, 8×8"), "체스판 다시 칠하기", "chess8"),
    _entry(
        "repainting.chess",
        "BOJ 25682",
        msg("Chessboard repaint, K×K"),
        "체스판 다시 칠하기 2 누적 합 prefix sums",
        "chess",
    ),
    _entry("flipping.flip", "SWEA 6731", msg("Row and column flips"), "홍익이의 오델로 게임 뒤집기 othello", "flip"),
    _entry("cutting.paper", "BOJ 2630", msg("Coloured paper"), "색종이 만들기 colored", "paper"),
    _entry("turning.rotate", "LeetCode 48", msg("Rotate in place"), "제자리 회전 image", "rotate"),
    _entry("cutting.paper9", "BOJ 1780", msg("Paper in ninths"), "종이의 개수", "paper9"),
    _entry("cutting.quadtree", "BOJ 1992", msg("Quadtree compression"), "쿼드트리", "quadtree"),
    _entry("regions.houses", "BOJ 2667", msg("Blocks of houses"), "단지번호붙이기"),
    _entry("regions.pictures", "BOJ 1926", msg("Pictures"), "그림"),
    _entry("regions.cabbages", "BOJ 1012", msg("Cabbage patches"), "유기농 배추"),
    _entry("regions.touching_islands", "BOJ 4963", msg("Islands, with diagonals"), "섬의 개수"),
    _entry("regions.colour_blind", "BOJ 10026", msg("Red and green alike"), "적록색약 colour color blind"),
    _entry("regions.safe_areas", "BOJ 2468", msg("Above the water"), "안전 영역 safe area rain"),
    _entry("regions.islands", "LeetCode 200", msg("Number of islands"), "섬의 개수 numIslands"),
    _entry("regions.largest_island", "LeetCode 695", msg("The largest island"), "가장 큰 섬 max area maxAreaOfIsland"),
    _entry("paths.maze", "BOJ 2178", msg("Through a maze"), "미로 탐색"),
    _entry("paths.game_map", "Programmers 1844", msg("Across a game map"), "게임 맵 최단거리 프로그래머스 maze"),
    _entry("paths.labyrinth", "CSES 1193", msg("Labyrinth, with its route"), "미궁 미로 경로 maze"),
    _entry("paths.tomatoes", "BOJ 7576", msg("Ripening tomatoes"), "토마토"),
    _entry("paths.oranges", "LeetCode 994", msg("Rotting oranges"), "썩는 오렌지 orangesRotting"),
    _entry("paths.every_distance", "BOJ 14940", msg("Every distance"), "쉬운 최단거리"),
    _entry("paths.breaking_a_wall", "BOJ 2206", msg("Breaking one wall"), "벽 부수고 이동하기 maze"),
    _entry("paths.knight", "BOJ 7562", msg("A knight's moves"), "나이트의 이동"),
    _entry("paths.pipes", "SWEA 1953", msg("A fugitive in the pipes"), "탈주범 검거"),
    _entry("paths.track", "Programmers 67259", msg("The cheapest track"), "경주로 건설 프로그래머스 dijkstra"),
    _entry("tables.rectangle_sums", "BOJ 11660", msg("Sums of rectangles"), "구간 합 구하기 5 누적 합 prefix"),
    _entry("tables.largest_square", "LeetCode 221", msg("The largest square"), "가장 큰 정사각형 maximalSquare"),
    _entry("tables.downhill", "BOJ 1520", msg("Paths downhill"), "내리막 길"),
    _entry("tables.way_to_school", "Programmers 42898", msg("The way to school"), "등굣길 프로그래머스 puddles"),
    _entry("simulating.spiral", "LeetCode 54", msg("Spiral order"), "나선 달팽이 matrix spiralOrder"),
    _entry("simulating.zeroes", "LeetCode 73", msg("Zero rows and columns"), "행렬 0으로 set matrix zeroes setZeroes"),
    _entry("simulating.robot", "BOJ 14503", msg("The cleaning robot"), "로봇 청소기 vacuum"),
    _entry("simulating.migration", "BOJ 16234", msg("Moving populations"), "인구 이동 migration"),
    _entry("simulating.dust", "BOJ 17144", msg("Dust and the purifier"), "미세먼지 안녕"),
    _entry("simulating.shark", "BOJ 16236", msg("The baby shark"), "아기 상어"),
    _entry("simulating.snake", "BOJ 3190", msg("Snake"), "뱀"),
    _entry("simulating.die", "BOJ 14499", msg("Rolling a die"), "주사위 굴리기 dice"),
    _entry("simulating.clouds", "BOJ 21610", msg("Rain clouds"), "마법사 상어와 비바라기"),
    _entry("simulating.tornado", "BOJ 20057", msg("The sand tornado"), "마법사 상어와 토네이도"),
    _entry("simulating.fishing", "BOJ 17143", msg("Fishing for sharks"), "낚시왕"),
    _entry("simulating.iceberg", "BOJ 2573", msg("The melting iceberg"), "빙산"),
    _entry("simulating.squares", "Programmers 17679", msg("Vanishing squares"), "프렌즈4블록 프로그래머스 카카오"),
    _entry("simulating.claw", "Programmers 64061", msg("The claw machine"), "크레인 인형뽑기 게임 프로그래머스 카카오"),
    _entry("simulating.borders", "Programmers 77485", msg("Turning borders"), "행렬 테두리 회전하기 프로그래머스"),
    _entry("simulating.life", "LeetCode 289", msg("The Game of Life"), "생명 게임 라이프 gameOfLife"),
    _entry("searching.laboratory", "BOJ 14502", msg("Walling in a virus"), "연구소 laboratory"),
    _entry("searching.tiles", "BOJ 12100", msg("2048 in five moves"), "2048 easy"),
    _entry("searching.cameras", "BOJ 15683", msg("Cameras"), "감시 cctv"),
    _entry("searching.marbles", "BOJ 13460", msg("Two marbles"), "구슬 탈출 2"),
    _entry("searching.shops", "BOJ 15686", msg("Chicken shops"), "치킨 배달"),
    _entry("searching.bricks", "SWEA 5656", msg("Breaking bricks"), "벽돌 깨기"),
    _entry("searching.word", "LeetCode 79", msg("Word search"), "단어 찾기 exist"),
)


def steps_of(module: str, *arguments: Any) -> Steps:
    """Return the taught method that lies beside a module: `steps` in `x_steps.py`, for `x.py`.

    It is loaded only now, and by its name, as it builds on the module that asks for it.
    """
    steps: Steps = import_module(f"{module}_steps").steps(*arguments)
    return steps


def names_of(name: str) -> dict[str, Any]:
    """Return the names that the problem with this id is listed with, as a Problem's fields."""
    (entry,) = (each for each in ENTRIES if each.id == name)
    return {"id": name, "title": entry.title, "aliases": entry.aliases, "source": entry.source}


def listed(name: str, statement: Words, solve: Callable[..., Result], **others: Any) -> Problem:
    """Return the problem with this id, under the names that it is listed with. `others` are a Problem's fields."""
    return Problem(statement=statement, solve=solve, **names_of(name), **others)
