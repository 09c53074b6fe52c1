<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ko_KR">
<context>
<name>gridwright</name>
<message>
<source>&amp;Board</source>
<translation>판(&amp;B)</translation>
</message>
<message>
<source>&amp;Edit</source>
<translation>편집(&amp;E)</translation>
</message>
<message>
<source>&amp;File</source>
<translation>파일(&amp;F)</translation>
</message>
<message>
<source>&amp;Help</source>
<translation>도움말(&amp;H)</translation>
</message>
<message>
<source>&amp;Solve</source>
<translation>풀이(&amp;S)</translation>
</message>
<message>
<source>&amp;View</source>
<translation>보기(&amp;V)</translation>
</message>
<message>
<source>(If it counts from {n}.)</source>
<translation>({n}부터 셀 때)</translation>
</message>
<message>
<source>(If row and column are swapped.)</source>
<translation>(행과 열을 바꿔 읽을 때)</translation>
</message>
<message>
<source>(pictures, the largest)</source>
<translation> (그림 수, 최대 넓이)</translation>
</message>
<message>
<source>(the least of each outline)</source>
<translation> (각 테두리의 최솟값)</translation>
</message>
<message>
<source>(the top after each roll)</source>
<translation> (구를 때마다의 윗면)</translation>
</message>
<message>
<source>(this square)</source>
<translation>(이 정사각형)</translation>
</message>
<message>
<source>({row:@}, {col:@})</source>
<translation>({row:@}, {col:@})</translation>
</message>
<message>
<source>+  Start an exercise called “{name}”</source>
<translation>+  “{name}” 연습 문제 만들기</translation>
</message>
<message>
<source>--range takes FIRST..LAST, such as 3..12</source>
<translation>--range는 3..12처럼 FIRST..LAST로 적습니다</translation>
</message>
<message>
<source>--set takes NAME=VALUE, not {text}</source>
<translation>--set은 이름=값 형식이어야 합니다: {text}</translation>
</message>
<message>
<source>--speed and --range need --steps</source>
<translation>--speed와 --range는 --steps와 함께 써야 합니다</translation>
</message>
<message>
<source>--step goes with neither --steps nor --no-answer</source>
<translation>--step은 --steps, --no-answer와 함께 쓸 수 없습니다</translation>
</message>
<message>
<source>0 / 1</source>
<translation>0 / 1</translation>
</message>
<message>
<source>0, 1 or any number</source>
<translation>0, 1 또는 임의의 수</translation>
</message>
<message>
<source>1 if the line is guessed to get an odd number of presses</source>
<translation>홀수 번 눌린다고 가정한 줄은 1</translation>
</message>
<message>
<source>1 piece</source>
<translation>조각 1개</translation>
</message>
<message>
<source>2048 in five moves</source>
<translation>다섯 번 움직이는 2048</translation>
</message>
<message>
<source>A bend here costs 500.</source>
<translation>여기서 꺾으면 500이 듭니다.</translation>
</message>
<message>
<source>A board needs at least two symbols.</source>
<translation>판에는 기호가 두 개 이상 있어야 합니다.</translation>
</message>
<message>
<source>A camera sees this cell.</source>
<translation>카메라가 이 칸을 봅니다.</translation>
</message>
<message>
<source>A cell has eight neighbours: touching at a corner is enough.</source>
<translation>이웃은 여덟 칸입니다. 꼭짓점만 닿아도 이어집니다.</translation>
</message>
<message>
<source>A cell has four neighbours. Cells that touch only at a corner are not joined.</source>
<translation>이웃은 네 칸입니다. 꼭짓점만 닿은 칸은 이어지지 않습니다.</translation>
</message>
<message>
<source>A cell is cleaned once. The robot may cross it again, and that counts nothing.</source>
<translation>한 칸은 한 번만 청소합니다. 다시 지나가도 세지 않습니다.</translation>
</message>
<message>
<source>A cell is now 0 just if its row or its column had one. The notes took one entry a line, and no second matrix.</source>
<translation>이제 행이나 열에 0이 있던 칸만 0입니다. 줄마다 하나씩만 적어 두었고, 행렬을 더 만들지 않았습니다.</translation>
</message>
<message>
<source>A cell loses 1 for each neighbour that was water when the year began. It stops at 0.</source>
<translation>해가 시작될 때 물이던 이웃 하나마다 1씩 줄어듭니다. 0 아래로는 내려가지 않습니다.</translation>
</message>
<message>
<source>A cell needs repainting where it differs from the chessboard. Count those cells for both, and keep the smaller count.</source>
<translation>체스판과 색이 다른 칸은 다시 칠해야 합니다. 두 체스판 각각에 대해 그런 칸을 세고, 더 적은 쪽을 고릅니다.</translation>
</message>
<message>
<source>A cell of 0 takes the bottom's number. Any other gives its own to the bottom, and becomes 0.</source>
<translation>칸이 0이면 바닥 면의 수를 받습니다. 아니면 자기 수를 바닥 면에 주고 0이 됩니다.</translation>
</message>
<message>
<source>A cell that has been cleared looks just like a 0 that was there before. So find all the zeroes before changing anything.</source>
<translation>지운 칸은 원래 있던 0과 구별되지 않습니다. 그래서 바꾸기 전에 0을 모두 찾습니다.</translation>
</message>
<message>
<source>A cell with 2 or more loses 2, and gets a cloud. The cells that were just wet do not.</source>
<translation>물이 2 이상인 칸은 2가 줄고 구름이 생깁니다. 방금 비를 맞은 칸은 제외합니다.</translation>
</message>
<message>
<source>A cell with three living neighbours is alive, one with two stays, and any other is dead. Go on once.</source>
<translation>살아 있는 이웃이 셋이면 살고, 둘이면 그대로이고, 그 밖에는 죽습니다. 한 세대를 진행하세요.</translation>
</message>
<message>
<source>A cell would be pressed once for each black stone in its own row and column. Pairs of presses cancel, so press it only if that number is odd.</source>
<translation>한 칸은 자기 행과 열에 있는 검은 돌 하나마다 한 번씩 눌립니다. 두 번 누르면 상쇄되므로, 그 수가 홀수일 때만 누릅니다.</translation>
</message>
<message>
<source>A cell's cross is its row and its column, and a press flips all the stones in it. The task is to make the board white with the fewest presses.</source>
<translation>한 칸의 행과 열을 그 칸의 십자라 하며, 칸을 누르면 십자의 돌이 모두 뒤집힙니다. 가장 적게 눌러 판을 모두 흰색으로 만드는 것이 목표입니다.</translation>
</message>
<message>
<source>A click lists every write to a cell</source>
<translation>클릭하면 그 칸에 쓴 기록을 모두 보여 줍니다</translation>
</message>
<message>
<source>A click paints the board</source>
<translation>클릭하면 판을 칠합니다</translation>
</message>
<message>
<source>A cloud starts here.</source>
<translation>여기서 구름이 출발합니다.</translation>
</message>
<message>
<source>A command cannot be replayed.</source>
<translation>명령은 따라가 볼 수 없습니다.</translation>
</message>
<message>
<source>A cycle never leaves its ring, so the rings can be turned one after another. Each ring inward starts one cell later, and stops one cell sooner.</source>
<translation>사이클은 자기 테두리를 벗어나지 않으므로, 테두리를 하나씩 차례로 돌릴 수 있습니다. 안쪽 테두리로 갈 때마다 한 칸 늦게 시작하고 한 칸 일찍 멈춥니다.</translation>
</message>
<message>
<source>A damaged recovery file was set aside: {path}</source>
<translation>손상된 복구 파일을 따로 옮겨 두었습니다: {path}</translation>
</message>
<message>
<source>A day that joins no cells changes nothing, so every later day would be the same. It is not counted.</source>
<translation>연합이 없는 날에는 아무것도 바뀌지 않으니 그 뒤로도 같습니다. 그날은 세지 않습니다.</translation>
</message>
<message>
<source>A dearer arrival may still win, if it saves a bend later. So keep a cost for each cell and heading.</source>
<translation>더 비싸게 도착해도 나중에 코너를 아끼면 이길 수 있습니다. 그래서 칸과 방향마다 비용을 둡니다.</translation>
</message>
<message>
<source>A die of zeroes rolls as it is told, and swaps numbers with the cells. Print its top after each roll.</source>
<translation>모든 면이 0인 주사위가 명령대로 구르며 칸과 수를 주고받습니다. 구를 때마다 윗면을 출력하세요.</translation>
</message>
<message>
<source>A file that it opens is not there.</source>
<translation>열려는 파일이 없습니다.</translation>
</message>
<message>
<source>A fugitive enters the pipes, and moves one cell an hour. In how many cells could they be by now?</source>
<translation>탈주범이 파이프에 들어가 한 시간에 한 칸씩 움직입니다. 지금 있을 수 있는 칸은 몇 개일까요?</translation>
</message>
<message>
<source>A fugitive in the pipes</source>
<translation>파이프 속 탈주범</translation>
</message>
<message>
<source>A function ended without returning its value.</source>
<translation>함수가 값을 반환하지 않고 끝났습니다.</translation>
</message>
<message>
<source>A group is all that hangs together through open borders. Two of its cells may differ by much more.</source>
<translation>열린 국경으로 이어진 칸은 모두 한 연합입니다. 그중 두 칸의 차이는 훨씬 클 수도 있습니다.</translation>
</message>
<message>
<source>A judge's GCC takes this, but clang does not. Install GCC, or reword: {cause}</source>
<translation>채점 서버의 GCC는 받아들이지만 clang은 받아들이지 않는 코드입니다. GCC를 설치하거나 코드를 바꿔 쓰세요: {cause}</translation>
</message>
<message>
<source>A knight's moves</source>
<translation>나이트의 이동</translation>
</message>
<message>
<source>A move names a column, from 1. If that is empty, nothing happens.</source>
<translation>이동은 1부터 센 열 번호입니다. 그 열이 비어 있으면 아무 일도 없습니다.</translation>
</message>
<message>
<source>A move pushes all the tiles one way, and equal ones merge. Make the largest tile in five moves.</source>
<translation>한 번 움직이면 모든 타일이 한쪽으로 밀리고 같은 수끼리 합쳐집니다. 다섯 번 안에 가장 큰 타일을 만드세요.</translation>
</message>
<message>
<source>A name is not defined.</source>
<translation>정의되지 않은 이름입니다.</translation>
</message>
<message>
<source>A number is too large for its type.</source>
<translation>수가 자료형의 범위를 넘었습니다.</translation>
</message>
<message>
<source>A number was divided by zero.</source>
<translation>0으로 나누었습니다.</translation>
</message>
<message>
<source>A path may not use a cell twice. When it backs out of a cell, that cell is free again.</source>
<translation>경로는 같은 칸을 두 번 쓸 수 없습니다. 되돌아 나온 칸은 다시 쓸 수 있습니다.</translation>
</message>
<message>
<source>A path's last move comes from a higher neighbour, so add up those. Going from the highest cell down, they are always filled in already.</source>
<translation>경로의 마지막 이동은 더 높은 이웃에서 오므로 그 값들을 더합니다. 높은 칸부터 채우면 그 값들은 항상 이미 채워져 있습니다.</translation>
</message>
<message>
<source>A path's last move is either down or to the right, and never both. So the paths to a cell are those to the cell above, plus those to the cell on its left.</source>
<translation>경로의 마지막 이동은 아래쪽과 오른쪽 중 하나입니다. 그래서 위 칸까지의 경로 수와 왼쪽 칸까지의 경로 수를 더합니다.</translation>
</message>
<message>
<source>A press flips a cross</source>
<translation>누르면 십자가 뒤집힌다</translation>
</message>
<message>
<source>A press flips its whole row and column. Make the board white with the fewest presses.</source>
<translation>칸을 누르면 그 행과 열이 모두 뒤집힙니다. 가장 적게 눌러 판을 흰색으로 만드세요.</translation>
</message>
<message>
<source>A queue hands out cells in the order in which they came. With every start in it from the beginning, they all spread at once.</source>
<translation>큐는 들어온 순서대로 칸을 내보냅니다. 시작점을 처음부터 모두 넣으면 동시에 퍼져 나갑니다.</translation>
</message>
<message>
<source>A ray stops only at a wall, and not at a camera. Another may see the same cell, so undo nothing.</source>
<translation>시선은 벽에서만 멈추고 카메라는 통과합니다. 다른 카메라도 같은 칸을 볼 수 있으니 표시를 지우면 안 됩니다.</translation>
</message>
<message>
<source>A round that marks nothing changes nothing. So no later round could mark anything.</source>
<translation>표시된 칸이 없는 라운드에는 아무것도 바뀌지 않습니다. 그러니 그 뒤로도 표시될 칸이 없습니다.</translation>
</message>
<message>
<source>A shark of size {n} is caught.</source>
<translation>크기 {n}인 상어를 잡습니다.</translation>
</message>
<message>
<source>A shortest path</source>
<translation>최단 경로 하나</translation>
</message>
<message>
<source>A shot sets off the top brick of a column, which sets off those within its reach. Leave the fewest.</source>
<translation>구슬은 한 열의 맨 위 벽돌을 터뜨리고, 그 벽돌은 범위 안의 벽돌을 터뜨립니다. 가장 적게 남기세요.</translation>
</message>
<message>
<source>A spiral goes once round the outer ring, and then round what is left. The last ring may be just one row or one column.</source>
<translation>나선은 바깥 테두리를 한 바퀴 돈 뒤 남은 부분을 돕니다. 마지막 테두리는 한 행이나 한 열일 수 있습니다.</translation>
</message>
<message>
<source>A square holds three that are one shorter, ending above, to the left and diagonally. So it is just one longer than the least of those.</source>
<translation>정사각형 안에는 위, 왼쪽, 대각선에서 끝나는 한 칸 작은 정사각형 셋이 있습니다. 그래서 그중 최솟값보다 1만큼 큽니다.</translation>
</message>
<message>
<source>A square of one colour is a finished piece. Any other square is cut into equal smaller squares.</source>
<translation>한 색인 정사각형은 그대로 조각 하나가 됩니다. 색이 섞여 있으면 같은 크기의 작은 정사각형으로 자릅니다.</translation>
</message>
<message>
<source>A step costs 100, and a bend 500 more. Build the cheapest track from the top left to the bottom right.</source>
<translation>한 칸은 100, 코너는 500이 더 듭니다. 왼쪽 위에서 오른쪽 아래까지 가장 싼 경주로를 만드세요.</translation>
</message>
<message>
<source>A stone's colour depends only on whether it is flipped an odd or an even number of times. So the order does not matter, and no cell is worth pressing twice.</source>
<translation>돌의 색은 뒤집힌 횟수가 홀수인지 짝수인지로만 정해집니다. 그래서 누르는 순서는 상관없고, 같은 칸을 두 번 누를 필요도 없습니다.</translation>
</message>
<message>
<source>A test needs a name.</source>
<translation>테스트에는 이름이 필요합니다.</translation>
</message>
<message>
<source>A then B gives the same board as B then A. A then A gives the same as no press at all.</source>
<translation>A 다음 B는 B 다음 A와 결과가 같습니다. A를 두 번 누르면 누르지 않은 것과 같습니다.</translation>
</message>
<message>
<source>A tile merges at most once in a move. Each move makes a new board, so the old one is kept.</source>
<translation>타일은 한 번 움직일 때 한 번만 합쳐집니다. 움직일 때마다 새 판을 만들어 이전 판을 보존합니다.</translation>
</message>
<message>
<source>A tilt slides both marbles. Drop the red one into the hole, and not the blue, in at most ten tilts.</source>
<translation>기울이면 두 구슬이 함께 미끄러집니다. 열 번 안에 파란 구슬은 두고 빨간 구슬만 구멍에 넣으세요.</translation>
</message>
<message>
<source>A tornado spirals out from the centre, and scatters the sand of each cell. How much leaves the board?</source>
<translation>토네이도가 가운데에서 나선으로 돌며 칸마다 모래를 흩뿌립니다. 판 밖으로 나간 모래는 얼마일까요?</translation>
</message>
<message>
<source>A turn comes after the step of its second. L is to the snake's left, and D to its right.</source>
<translation>방향은 그 초의 이동이 끝난 뒤에 바꿉니다. L은 뱀의 왼쪽, D는 오른쪽입니다.</translation>
</message>
<message>
<source>A value that is missing (null, None or undefined) was used.</source>
<translation>없는 값(null, None, undefined)을 사용했습니다.</translation>
</message>
<message>
<source>A wall is behind it, so it stops.</source>
<translation>뒤가 벽이므로 멈춥니다.</translation>
</message>
<message>
<source>A way with no {symbol} joins {ends}.</source>
<translation>{symbol} 칸을 지나지 않고 서로 이어집니다: {ends}</translation>
</message>
<message>
<source>A wet cell gains 1 for each diagonal cell that has water. This does not wrap round.</source>
<translation>비를 맞은 칸은 물이 있는 대각선 칸마다 1씩 늘어납니다. 이때는 경계를 넘지 않습니다.</translation>
</message>
<message>
<source>A whole cross flips only its centre</source>
<translation>십자를 다 누르면 중심만 뒤집힌다</translation>
</message>
<message>
<source>About Gridwright</source>
<translation>Gridwright 정보</translation>
</message>
<message>
<source>Above the water</source>
<translation>안전 영역</translation>
</message>
<message>
<source>Across a game map</source>
<translation>게임 맵 최단거리</translation>
</message>
<message>
<source>Add an entry</source>
<translation>항목 추가</translation>
</message>
<message>
<source>Add case</source>
<translation>케이스 추가</translation>
</message>
<message>
<source>Add files…</source>
<translation>파일에서 추가…</translation>
</message>
<message>
<source>Add inputs and their outputs, or a site's examples</source>
<translation>입력과 출력 파일 또는 사이트의 예제 추가</translation>
</message>
<message>
<source>Add symbols</source>
<translation>기호 추가</translation>
</message>
<message>
<source>Add symbols…</source>
<translation>기호 추가…</translation>
</message>
<message>
<source>Add the rectangle above to the one on the left, and take away their overlap, which both of them count. Then only this cell's own dot is missing.</source>
<translation>위쪽 직사각형과 왼쪽 직사각형을 더하고, 양쪽에서 모두 센 겹친 부분을 한 번 뺍니다. 그러면 이 칸의 점만 더하면 됩니다.</translation>
</message>
<message>
<source>Add this board</source>
<translation>이 판 추가</translation>
</message>
<message>
<source>Add this board, or paste examples</source>
<translation>이 판을 추가하거나 예제 붙여넣기</translation>
</message>
<message>
<source>Add this input</source>
<translation>이 입력 추가</translation>
</message>
<message>
<source>Add this input, or paste examples</source>
<translation>이 입력을 추가하거나 예제 붙여넣기</translation>
</message>
<message>
<source>Add up the numbers in each rectangle.</source>
<translation>각 직사각형 안의 수를 모두 더합니다.</translation>
</message>
<message>
<source>Added {n} {n:test|tests} to “{name}”.</source>
<translation>“{name}”에 테스트 {n}개를 추가했습니다{n:|}.</translation>
</message>
<message>
<source>Adding up each rectangle anew is too slow when there are many. Instead, keep for each cell the sum of all that lies above it and to its left.</source>
<translation>질의가 많으면 매번 더하기에는 너무 느립니다. 대신 칸마다 왼쪽 위부터 그 칸까지의 합을 적어 둡니다.</translation>
</message>
<message>
<source>After turn {turn:,} of {turns:,}.</source>
<translation>{turns:,}턴 중 {turn:,}턴이 끝났습니다.</translation>
</message>
<message>
<source>After {n} of 5 moves, the largest tile is {tile}.</source>
<translation>5번 중 {n}번 움직였고, 가장 큰 타일은 {tile}입니다.</translation>
</message>
<message>
<source>After {n} {n:tilt|tilts}, both marbles are on the board.</source>
<translation>{n}번 기울였고, 두 구슬 모두 판 위에 있습니다.</translation>
</message>
<message>
<source>All cells change at the same moment. To do that in place, keep the new value in a second bit.</source>
<translation>모든 칸은 동시에 바뀝니다. 제자리에서 하려면 새 값을 두 번째 비트에 두세요.</translation>
</message>
<message>
<source>All cells spread at the same moment. So take every share from the old board.</source>
<translation>모든 칸은 동시에 확산합니다. 그래서 퍼지는 양은 모두 이전 판에서 구합니다.</translation>
</message>
<message>
<source>All files</source>
<translation>모든 파일</translation>
</message>
<message>
<source>All move before any is eaten, so fill a new board. A path repeats, so skip whole rounds of it.</source>
<translation>모두 움직인 뒤에 잡아먹으므로 새 판에 채웁니다. 경로는 반복되니 왕복은 통째로 건너뜁니다.</translation>
</message>
<message>
<source>All the ice melts at the same moment.</source>
<translation>모든 얼음이 동시에 녹습니다.</translation>
</message>
<message>
<source>All the marked cells go together. One that is in two squares counts once.</source>
<translation>표시된 칸은 한꺼번에 사라집니다. 두 정사각형에 걸친 칸도 한 번만 셉니다.</translation>
</message>
<message>
<source>All the rules in one line, as the terminal takes them. Clear it to have it inferred again.</source>
<translation>모든 규칙을 터미널용 한 줄로 적은 것입니다. 지우면 다시 추론합니다.</translation>
</message>
<message>
<source>Allow an error of {error:g}</source>
<translation>오차 {error:g} 허용</translation>
</message>
<message>
<source>Allow the difference</source>
<translation>이 차이 허용</translation>
</message>
<message>
<source>Along an odd side, one press flips an odd number of stones in every line. So lines that differ in parity can never all become white.</source>
<translation>길이가 홀수인 줄은 어디를 눌러도 홀수 개의 돌이 뒤집힙니다. 그래서 홀짝이 서로 다른 줄들은 함께 흰색이 될 수 없습니다.</translation>
</message>
<message>
<source>An entry counts every path that ends on its cell. So the answer is the entry at the bottom right.</source>
<translation>각 값은 그 칸에서 끝나는 모든 경로의 수입니다. 그래서 오른쪽 아래의 값이 답입니다.</translation>
</message>
<message>
<source>An index is out of range.</source>
<translation>인덱스가 범위를 벗어났습니다.</translation>
</message>
<message>
<source>An index is out of range: {index}, in an array of size {size}.</source>
<translation>인덱스가 범위를 벗어났습니다: 크기가 {size}인 배열에 인덱스 {index}.</translation>
</message>
<message>
<source>An input has one case.</source>
<translation>입력 하나에 케이스는 하나입니다.</translation>
</message>
<message>
<source>An odd side spoils the shortcut</source>
<translation>변이 홀수이면 지름길이 없다</translation>
</message>
<message>
<source>Anchor</source>
<translation>기준점</translation>
</message>
<message>
<source>Answer</source>
<translation>정답</translation>
</message>
<message>
<source>Any square in four look-ups</source>
<translation>어떤 정사각형이든 네 번 조회</translation>
</message>
<message>
<source>Apply</source>
<translation>적용</translation>
</message>
<message>
<source>Apply to the board</source>
<translation>판에 적용</translation>
</message>
<message>
<source>Area</source>
<translation>영역</translation>
</message>
<message>
<source>Argument {n}</source>
<translation>{n}번째 인수</translation>
</message>
<message>
<source>Arriving with the wall still to break is not the same as arriving without. So each cell has two distances, and is visited once for each.</source>
<translation>벽을 부수지 않고 도착한 것과 부수고 도착한 것은 다릅니다. 그래서 칸마다 거리가 둘이고, 각각 한 번씩 방문합니다.</translation>
</message>
<message>
<source>Arrows, Home, End, Page Up, Page Down</source>
<translation>방향키, Home, End, Page Up, Page Down</translation>
</message>
<message>
<source>As the system</source>
<translation>시스템 설정 따르기</translation>
</message>
<message>
<source>Ask the same of each part</source>
<translation>각 부분에 같은 질문을 한다</translation>
</message>
<message>
<source>Assumed that {way}.</source>
<translation>다음과 같이 가정했습니다: {way}.</translation>
</message>
<message>
<source>At each command the clouds move and rain, and new ones rise from the water. How much water is left?</source>
<translation>명령마다 구름이 움직여 비를 내리고, 물에서 새 구름이 생깁니다. 남은 물은 얼마일까요?</translation>
</message>
<message>
<source>Back away</source>
<translation>후진</translation>
</message>
<message>
<source>Backtracking is compared only by its result, so no line is blamed.</source>
<translation>백트래킹은 결과만 비교하므로 줄을 짚지 않습니다.</translation>
</message>
<message>
<source>Bare rows</source>
<translation>행만</translation>
</message>
<message>
<source>Before the first turn.</source>
<translation>첫 턴이 시작되기 전입니다.</translation>
</message>
<message>
<source>Before your edit</source>
<translation>고치기 전</translation>
</message>
<message>
<source>Best so far</source>
<translation>지금까지 최소</translation>
</message>
<message>
<source>Best square</source>
<translation>최적의 정사각형</translation>
</message>
<message>
<source>Black corner</source>
<translation>검은색 시작</translation>
</message>
<message>
<source>Black stones of each line</source>
<translation>줄마다 검은 돌 수</translation>
</message>
<message>
<source>Black stones: {in_row} in its row + {in_col} in its column − {own} counted twice = {total}, {parity}: {verdict}.</source>
<translation>검은 돌: 같은 행에 {in_row}개 + 같은 열에 {in_col}개 − 두 번 센 {own}개 = {total}, {parity}: {verdict}.</translation>
</message>
<message>
<source>Blind spots</source>
<translation>사각지대</translation>
</message>
<message>
<source>Blocks of houses</source>
<translation>단지번호붙이기</translation>
</message>
<message>
<source>Board</source>
<translation>판</translation>
</message>
<message>
<source>Boards</source>
<translation>판 파일</translation>
</message>
<message>
<source>Bottom</source>
<translation>아래</translation>
</message>
<message>
<source>Bottom face</source>
<translation>바닥 면</translation>
</message>
<message>
<source>Bottom left</source>
<translation>왼쪽 아래</translation>
</message>
<message>
<source>Bottom right</source>
<translation>오른쪽 아래</translation>
</message>
<message>
<source>Breaking bricks</source>
<translation>벽돌 깨기</translation>
</message>
<message>
<source>Breaking one wall</source>
<translation>벽 부수고 이동하기</translation>
</message>
<message>
<source>Building…</source>
<translation>빌드 중…</translation>
</message>
<message>
<source>By call</source>
<translation>호출마다</translation>
</message>
<message>
<source>By layers</source>
<translation>테두리 방식</translation>
</message>
<message>
<source>By phase</source>
<translation>구간마다</translation>
</message>
<message>
<source>By read</source>
<translation>읽기마다</translation>
</message>
<message>
<source>By transpose</source>
<translation>전치 방식</translation>
</message>
<message>
<source>By turn</source>
<translation>턴마다</translation>
</message>
<message>
<source>By write</source>
<translation>쓰기마다</translation>
</message>
<message>
<source>C and Java read a number that begins with 0 as octal: take the 0 away</source>
<translation>C와 Java는 0으로 시작하는 수를 8진수로 읽습니다. 앞의 0을 지우세요</translation>
</message>
<message>
<source>Cabbage patches</source>
<translation>유기농 배추</translation>
</message>
<message>
<source>Cabbages that share a side form a patch, and each patch needs one worm. Count the patches.</source>
<translation>변을 맞댄 배추는 한 무리이고, 무리마다 지렁이 한 마리가 필요합니다. 무리의 수를 구하세요.</translation>
</message>
<message>
<source>Called {function}.</source>
<translation>호출한 함수: {function}</translation>
</message>
<message>
<source>Calls</source>
<translation>호출</translation>
</message>
<message>
<source>Cameras</source>
<translation>감시 카메라</translation>
</message>
<message>
<source>Cancel</source>
<translation>취소</translation>
</message>
<message>
<source>Cancel, or select nothing</source>
<translation>취소 또는 선택 해제</translation>
</message>
<message>
<source>Cancelled</source>
<translation>취소됨</translation>
</message>
<message>
<source>Cannot be reached</source>
<translation>갈 수 없는 칸</translation>
</message>
<message>
<source>Case</source>
<translation>케이스</translation>
</message>
<message>
<source>Case {case}: {caveat}</source>
<translation>케이스 {case}: {caveat}</translation>
</message>
<message>
<source>Catch</source>
<translation>잡기</translation>
</message>
<message>
<source>Cell size in pixels</source>
<translation>칸 크기(픽셀)</translation>
</message>
<message>
<source>Cells</source>
<translation>칸 종류</translation>
</message>
<message>
<source>Cells are {n:.3g} pixels wide, to keep the image small.</source>
<translation>이미지가 너무 커지지 않도록 칸을 {n:.3g}픽셀로 그렸습니다.</translation>
</message>
<message>
<source>Cells hold only {values}.</source>
<translation>칸의 값은 {values}뿐입니다.</translation>
</message>
<message>
<source>Cells run from {least} to {most}.</source>
<translation>칸의 값은 {least} 이상 {most} 이하입니다.</translation>
</message>
<message>
<source>Cells that are born</source>
<translation>태어나는 칸</translation>
</message>
<message>
<source>Cells that die</source>
<translation>죽는 칸</translation>
</message>
<message>
<source>Cells to press</source>
<translation>누를 칸</translation>
</message>
<message>
<source>Cells to repaint</source>
<translation>다시 칠할 칸</translation>
</message>
<message>
<source>Centre</source>
<translation>가운데</translation>
</message>
<message>
<source>Change</source>
<translation>바꾸기</translation>
</message>
<message>
<source>Change cells</source>
<translation>칸 종류 변경</translation>
</message>
<message>
<source>Change its name, its input or its expected output</source>
<translation>이름, 입력, 기대 출력 바꾸기</translation>
</message>
<message>
<source>Change no cell until all the groups are known. The new numbers open other borders.</source>
<translation>연합을 모두 찾기 전에는 어떤 칸도 바꾸지 않습니다. 바뀐 수는 다른 국경을 엽니다.</translation>
</message>
<message>
<source>Change {name}</source>
<translation>{name} 바꾸기</translation>
</message>
<message>
<source>Check my answer</source>
<translation>내 답 확인</translation>
</message>
<message>
<source>Checker</source>
<translation>채점기</translation>
</message>
<message>
<source>Chessboard</source>
<translation>체스판</translation>
</message>
<message>
<source>Chessboard repaint, 8×8</source>
<translation>체스판 다시 칠하기, 8×8</translation>
</message>
<message>
<source>Chessboard repaint, K×K</source>
<translation>체스판 다시 칠하기, K×K</translation>
</message>
<message>
<source>Chessboards and flips</source>
<translation>체스판과 뒤집기</translation>
</message>
<message>
<source>Chicken shops</source>
<translation>치킨 배달</translation>
</message>
<message>
<source>Choices</source>
<translation>선택</translation>
</message>
<message>
<source>Choose a file</source>
<translation>파일 선택</translation>
</message>
<message>
<source>Choose a problem to see its answer.</source>
<translation>문제를 고르면 정답이 보입니다.</translation>
</message>
<message>
<source>Choose a problem…</source>
<translation>문제 고르기…</translation>
</message>
<message>
<source>Choose the loop whose passes are the turns</source>
<translation>한 바퀴를 한 턴으로 볼 반복문 고르기</translation>
</message>
<message>
<source>Choose the reference program first.</source>
<translation>먼저 기준 코드를 고르세요.</translation>
</message>
<message>
<source>Clean</source>
<translation>청소</translation>
</message>
<message>
<source>Clear</source>
<translation>지우기</translation>
</message>
<message>
<source>Clear column {col:@}.</source>
<translation>{col:@}열을 0으로 만듭니다.</translation>
</message>
<message>
<source>Clear row {row:@}.</source>
<translation>{row:@}행을 0으로 만듭니다.</translation>
</message>
<message>
<source>Clear the lines</source>
<translation>0으로 만들기</translation>
</message>
<message>
<source>Clear the noted lines</source>
<translation>적어 둔 줄 지우기</translation>
</message>
<message>
<source>Click a cell for every write to it, or a line's number or a variable for its next.</source>
<translation>칸을 누르면 그 칸에 쓴 기록이 나오고, 줄 번호나 변수를 누르면 다음 차례로 갑니다.</translation>
</message>
<message>
<source>Click a cell to see what it means at this step.</source>
<translation>칸을 클릭하면 이 단계에서 그 칸의 의미가 보입니다.</translation>
</message>
<message>
<source>Click or press Enter to place the cells. Esc cancels.</source>
<translation>클릭하거나 Enter를 눌러 놓으세요. Esc를 누르면 취소됩니다.</translation>
</message>
<message>
<source>Click the cell that a rule is about, or press Esc.</source>
<translation>규칙을 정할 칸을 클릭하세요. Esc는 취소입니다.</translation>
</message>
<message>
<source>Close tab</source>
<translation>탭 닫기</translation>
</message>
<message>
<source>Code</source>
<translation>코드</translation>
</message>
<message>
<source>Coloured paper</source>
<translation>색종이 만들기</translation>
</message>
<message>
<source>Column</source>
<translation>열</translation>
</message>
<message>
<source>Column {col:@} has {n} black {n:stone|stones}.</source>
<translation>{col:@}열에는 검은 돌이 {n}개 있습니다.</translation>
</message>
<message>
<source>Column {n}</source>
<translation>{n}열</translation>
</message>
<message>
<source>Column {n} is empty.</source>
<translation>{n}열은 비어 있습니다.</translation>
</message>
<message>
<source>Columns</source>
<translation>열 수</translation>
</message>
<message>
<source>Command</source>
<translation>명령</translation>
</message>
<message>
<source>Command {n}</source>
<translation>명령 {n}</translation>
</message>
<message>
<source>Compare each square with both</source>
<translation>정사각형마다 둘 다와 비교한다</translation>
</message>
<message>
<source>Compile error</source>
<translation>컴파일 에러</translation>
</message>
<message>
<source>Copied.</source>
<translation>복사했습니다.</translation>
</message>
<message>
<source>Copy</source>
<translation>복사</translation>
</message>
<message>
<source>Copy answer</source>
<translation>정답 복사</translation>
</message>
<message>
<source>Copy as image</source>
<translation>이미지로 복사</translation>
</message>
<message>
<source>Copy input</source>
<translation>입력 복사</translation>
</message>
<message>
<source>Copy the board as</source>
<translation>판을 다른 형식으로 복사</translation>
</message>
<message>
<source>Copying</source>
<translation>복사 중</translation>
</message>
<message>
<source>Corner</source>
<translation>시작 색</translation>
</message>
<message>
<source>Correct…</source>
<translation>고치기…</translation>
</message>
<message>
<source>Cost of every square</source>
<translation>모든 정사각형의 비용</translation>
</message>
<message>
<source>Count</source>
<translation>세기</translation>
</message>
<message>
<source>Count from 0</source>
<translation>0부터 시작</translation>
</message>
<message>
<source>Count the best level by flooding</source>
<translation>가장 좋은 수위의 영역 세기</translation>
</message>
<message>
<source>Count the dots from the corner</source>
<translation>왼쪽 위부터 점을 세어 둔다</translation>
</message>
<message>
<source>Count the eight neighbours, and not the cell itself. Count them all on the old board.</source>
<translation>자기 자신은 빼고 여덟 이웃을 셉니다. 모두 이전 판에서 셉니다.</translation>
</message>
<message>
<source>Count the fewest moves that take a knight from the start to the goal.</source>
<translation>나이트가 시작 칸에서 도착 칸까지 가는 최소 이동 횟수를 구합니다.</translation>
</message>
<message>
<source>Count the paths from the top left to the bottom right on which every step, in any direction, goes down.</source>
<translation>왼쪽 위에서 오른쪽 아래까지, 상하좌우로 항상 더 낮은 칸으로만 가는 경로의 수를 구하세요.</translation>
</message>
<message>
<source>Count the paths from the top left to the bottom right that go right and down, and avoid the puddles.</source>
<translation>왼쪽 위에서 오른쪽 아래까지, 웅덩이를 피해 오른쪽과 아래로만 가는 경로의 수를 구하세요.</translation>
</message>
<message>
<source>Count the regions after every year. Cells that touch only at a corner are not joined.</source>
<translation>해마다 덩어리를 셉니다. 꼭짓점만 닿은 칸은 이어지지 않습니다.</translation>
</message>
<message>
<source>Count the regions of one letter. Then count them as someone would who cannot tell red from green.</source>
<translation>같은 글자로 된 영역의 수를 구하세요. 그리고 빨강과 초록을 구별하지 못할 때의 수도 구하세요.</translation>
</message>
<message>
<source>Counting each square's dots one by one is too slow on a large board. So keep a table P of prefix sums: each number counts the dots from the top-left corner to its cell.</source>
<translation>판이 크면 정사각형마다 점을 하나씩 세는 것은 너무 느립니다. 그래서 왼쪽 위부터 각 칸까지의 점 개수를 누적 합 표 P에 적어 둡니다.</translation>
</message>
<message>
<source>Counting from {origin}</source>
<translation>{origin}부터 시작</translation>
</message>
<message>
<source>Crash</source>
<translation>충돌</translation>
</message>
<message>
<source>Crawl</source>
<translation>기어가기</translation>
</message>
<message>
<source>Crop</source>
<translation>자르기</translation>
</message>
<message>
<source>Crop to the selection</source>
<translation>선택 영역만 남기기</translation>
</message>
<message>
<source>Ctrl and arrows</source>
<translation>Ctrl과 방향키</translation>
</message>
<message>
<source>Cut</source>
<translation>잘라내기</translation>
</message>
<message>
<source>Cut out a K×K square and repaint as few cells as possible to make it a chessboard.</source>
<translation>K×K 정사각형을 잘라 내고, 가장 적은 칸을 다시 칠해 체스판으로 만드세요.</translation>
</message>
<message>
<source>Cut out an 8×8 square and repaint as few cells as possible to make it a chessboard.</source>
<translation>8×8 정사각형을 잘라 내고, 가장 적은 칸을 다시 칠해 체스판으로 만드세요.</translation>
</message>
<message>
<source>Cut the sheet into nine until every piece holds one number, and count the pieces.</source>
<translation>모든 조각이 한 가지 수만 담을 때까지 종이를 9등분하고 조각을 세세요.</translation>
</message>
<message>
<source>Cut the sheet into quarters until every piece has one colour, and count the pieces.</source>
<translation>모든 조각이 한 색이 될 때까지 종이를 4등분하고 조각을 세세요.</translation>
</message>
<message>
<source>Cuts</source>
<translation>자른 선</translation>
</message>
<message>
<source>Dark</source>
<translation>어둡게</translation>
</message>
<message>
<source>Day {n}</source>
<translation>{n}일째</translation>
</message>
<message>
<source>Delete</source>
<translation>삭제</translation>
</message>
<message>
<source>Delete columns</source>
<translation>열 삭제</translation>
</message>
<message>
<source>Delete rows</source>
<translation>행 삭제</translation>
</message>
<message>
<source>Deleted {name}.</source>
<translation>삭제했습니다: {name}</translation>
</message>
<message>
<source>Density</source>
<translation>밀도</translation>
</message>
<message>
<source>Diagonal</source>
<translation>대각선</translation>
</message>
<message>
<source>Diagonals</source>
<translation>대각선</translation>
</message>
<message>
<source>Direction</source>
<translation>방향</translation>
</message>
<message>
<source>Dismiss</source>
<translation>닫기</translation>
</message>
<message>
<source>Distances</source>
<translation>거리</translation>
</message>
<message>
<source>Divide and conquer</source>
<translation>분할 정복</translation>
</message>
<message>
<source>Don't save</source>
<translation>저장 안 함</translation>
</message>
<message>
<source>Drag your own square</source>
<translation>정사각형 직접 옮겨 보기</translation>
</message>
<message>
<source>Drop</source>
<translation>넣기</translation>
</message>
<message>
<source>Duplicate case</source>
<translation>케이스 복제</translation>
</message>
<message>
<source>Dust and the purifier</source>
<translation>미세먼지와 공기청정기</translation>
</message>
<message>
<source>Dust moves one cell along each ring. What reaches the purifier is gone.</source>
<translation>먼지는 두 고리를 따라 한 칸씩 움직입니다. 공기청정기에 들어간 먼지는 사라집니다.</translation>
</message>
<message>
<source>Each camera looks along rows and columns, as its kind allows. Turn them to leave the fewest blind spots.</source>
<translation>카메라는 종류에 따라 행과 열을 봅니다. 사각지대가 가장 적도록 돌리세요.</translation>
</message>
<message>
<source>Each cell counts its living neighbours.</source>
<translation>칸마다 살아 있는 이웃을 셉니다.</translation>
</message>
<message>
<source>Each cell gives a fifth to each neighbour, rounded down.</source>
<translation>칸마다 이웃에게 5분의 1씩(내림) 줍니다.</translation>
</message>
<message>
<source>Each cell under a cloud gains 1. All of them do so before any diagonal is counted.</source>
<translation>구름 아래의 칸은 1씩 늘어납니다. 모두 늘어난 뒤에 대각선을 셉니다.</translation>
</message>
<message>
<source>Each column has had its one catch. The sharks that are left do not count.</source>
<translation>모든 열에서 한 번씩 낚시했습니다. 남은 상어는 세지 않습니다.</translation>
</message>
<message>
<source>Each day, a ripe tomato ripens the four beside it. Count the days until all are ripe, or answer −1.</source>
<translation>익은 토마토는 하루마다 상하좌우의 토마토를 익힙니다. 모두 익는 날수를 구하고, 안 되면 −1을 답하세요.</translation>
</message>
<message>
<source>Each day, neighbours that differ by low to high are joined, and each group takes its mean. Count such days.</source>
<translation>날마다 차이가 하한 이상 상한 이하인 이웃이 연합하고, 연합은 평균 인구가 됩니다. 그런 날수를 구하세요.</translation>
</message>
<message>
<source>Each entry of {list}</source>
<translation>{list}의 각 항목</translation>
</message>
<message>
<source>Each house's distance</source>
<translation>집마다의 거리</translation>
</message>
<message>
<source>Each letter falls as far as it can, however tall the gap. Nothing comes in at the top.</source>
<translation>글자는 빈틈이 아무리 높아도 끝까지 떨어집니다. 위에서 새로 채워지지는 않습니다.</translation>
</message>
<message>
<source>Each minute, a rotten orange spoils the four beside it. Count the minutes until none is fresh, or answer −1.</source>
<translation>썩은 오렌지는 1분마다 상하좌우의 오렌지를 썩힙니다. 모두 썩는 시간을 구하고, 안 되면 −1을 답하세요.</translation>
</message>
<message>
<source>Each number counts the dots of a rectangle that starts in the top-left corner. Adding and taking away four such rectangles leaves just the square, however large it is.</source>
<translation>표의 수는 왼쪽 위에서 시작하는 직사각형 안의 점 개수입니다. 이런 직사각형 네 개를 더하고 빼면, 크기와 상관없이 그 정사각형만 남습니다.</translation>
</message>
<message>
<source>Each number from three others</source>
<translation>이웃한 세 수로 표를 채운다</translation>
</message>
<message>
<source>Each of these cases passes alone, but not after the previous case. Is something kept from that?</source>
<translation>각 케이스는 따로 실행하면 통과하지만, 앞 케이스 뒤에 실행하면 틀립니다. 앞 케이스의 값이 남아 있지 않나요?</translation>
</message>
<message>
<source>Each of these inputs passes alone. LeetCode runs all its tests in one process, so what a call leaves in a global, a static or a class attribute is still there in the next.</source>
<translation>각 입력은 따로 실행하면 통과합니다. LeetCode는 모든 테스트를 한 프로세스에서 실행하므로, 전역 변수나 static, 클래스 속성에 남긴 값이 다음 호출에도 그대로 있습니다.</translation>
</message>
<message>
<source>Each of {symbols} occurs at least once.</source>
<translation>{symbols} 각각이 한 번 이상 나옵니다.</translation>
</message>
<message>
<source>Each pair counts as two dolls. Those that are still in the basket do not count.</source>
<translation>한 쌍은 인형 두 개로 셉니다. 바구니에 남은 인형은 세지 않습니다.</translation>
</message>
<message>
<source>Each part is the same problem, only smaller, so the function calls itself on it. One part is finished to the end before the next begins.</source>
<translation>각 부분은 크기만 작은 같은 문제이므로, 함수가 자기 자신을 호출합니다. 한 부분을 끝까지 마친 뒤에 다음 부분을 시작합니다.</translation>
</message>
<message>
<source>Each place of {list}</source>
<translation>{list}의 각 위치</translation>
</message>
<message>
<source>Each press in a stone's row or column flips it. That makes 2 flips off the cross, {width} on its row, {height} on its column, and {centre} at its centre.</source>
<translation>돌은 같은 행이나 열이 눌릴 때마다 뒤집힙니다. 십자 밖은 2번, 십자의 행은 {width}번, 열은 {height}번, 중심은 {centre}번입니다.</translation>
</message>
<message>
<source>Each query turns a rectangle's outline one cell clockwise. List the least number of each outline.</source>
<translation>쿼리마다 직사각형의 테두리를 시계 방향으로 한 칸 돌립니다. 각 테두리의 최솟값을 구하세요.</translation>
</message>
<message>
<source>Each query works on the board that the one before it left. The cells inside an outline stay.</source>
<translation>쿼리는 바로 앞 쿼리가 남긴 판에서 진행합니다. 테두리 안쪽 칸은 그대로입니다.</translation>
</message>
<message>
<source>Each rectangle of {list}</source>
<translation>{list}의 각 직사각형</translation>
</message>
<message>
<source>Each rectangle's sum</source>
<translation>각 직사각형의 합</translation>
</message>
<message>
<source>Each roll that happened prints one line. So the output may be empty.</source>
<translation>실제로 구를 때마다 한 줄을 출력합니다. 그래서 출력이 비어 있을 수도 있습니다.</translation>
</message>
<message>
<source>Each second the dust spreads, and then the wind moves it round two rings. How much is left?</source>
<translation>매초 먼지가 확산하고, 바람이 두 고리를 따라 먼지를 옮깁니다. 남은 먼지는 얼마일까요?</translation>
</message>
<message>
<source>Each share is rounded down by itself. What is left over goes one ahead, and is not 55%.</source>
<translation>비율마다 따로 내림합니다. 남은 모래는 한 칸 앞으로 가며, 55%가 아닙니다.</translation>
</message>
<message>
<source>Each square is one call.</source>
<translation>네모 하나가 호출 한 번입니다.</translation>
</message>
<message>
<source>Each square is one call; ×5 is a finished one with 5 pieces.</source>
<translation>네모 하나가 호출 한 번이고, ×5는 조각 5개를 찾고 끝난 호출입니다.</translation>
</message>
<message>
<source>Each step takes one cell, and never one that was taken. So when none is left, each has come just once.</source>
<translation>한 번에 한 칸씩, 아직 꺼내지 않은 칸만 꺼냅니다. 그래서 남은 칸이 없으면 모든 칸이 한 번씩 나온 것입니다.</translation>
</message>
<message>
<source>Each wet cell counts its diagonals that have water.</source>
<translation>비를 맞은 칸마다 물이 있는 대각선 칸을 셉니다.</translation>
</message>
<message>
<source>Each year, ice melts by its number of sides on the water. In which year does the iceberg fall apart?</source>
<translation>얼음은 해마다 물에 닿은 면의 수만큼 녹습니다. 빙산은 몇 년째에 갈라질까요?</translation>
</message>
<message>
<source>Eat</source>
<translation>먹기</translation>
</message>
<message>
<source>Edit…</source>
<translation>편집…</translation>
</message>
<message>
<source>Entry {n}: {reason}</source>
<translation>{n}번째 항목: {reason}</translation>
</message>
<message>
<source>Equally good</source>
<translation>같은 비용</translation>
</message>
<message>
<source>Error output</source>
<translation>오류 출력</translation>
</message>
<message>
<source>Even out</source>
<translation>인구 나누기</translation>
</message>
<message>
<source>Every 2×2 square of one letter vanishes, and the letters above fall, again and again. How many go?</source>
<translation>같은 글자의 2×2 정사각형이 사라지고 위의 글자가 떨어지기를 반복합니다. 몇 칸이 사라질까요?</translation>
</message>
<message>
<source>Every board can be cleared this way, and there are just as many sets of presses as boards. So each board has one solution only, and it is the shortest.</source>
<translation>어떤 판이든 이 방법으로 흰색으로 만들 수 있고, 누를 칸을 고르는 방법의 수는 판의 수와 같습니다. 그래서 판마다 해는 하나뿐이고, 그것이 최소입니다.</translation>
</message>
<message>
<source>Every cell at the edge is {symbol}.</source>
<translation>가장자리 칸은 모두 {symbol}입니다.</translation>
</message>
<message>
<source>Every cell has been scanned, so no region is missed. Each flood was one region, and counted its cells.</source>
<translation>모든 칸을 훑었으므로 빠진 영역이 없습니다. 탐색 한 번이 영역 하나였고, 그 칸 수도 세었습니다.</translation>
</message>
<message>
<source>Every cell has been taken.</source>
<translation>모든 칸을 꺼냈습니다.</translation>
</message>
<message>
<source>Every cell of a group takes the group's mean, rounded down.</source>
<translation>연합의 모든 칸이 연합의 평균(소수점 버림)이 됩니다.</translation>
</message>
<message>
<source>Every choice of three cells has been tried. So none keeps more cells safe than the best that was seen.</source>
<translation>세 칸을 고르는 모든 방법을 해 보았습니다. 그래서 지금까지의 최댓값보다 더 많이 지키는 방법은 없습니다.</translation>
</message>
<message>
<source>Every distance</source>
<translation>쉬운 최단거리</translation>
</message>
<message>
<source>Every noted line is clear.</source>
<translation>적어 둔 줄을 모두 지웠습니다.</translation>
</message>
<message>
<source>Every path starts here.</source>
<translation>모든 경로가 여기서 시작합니다.</translation>
</message>
<message>
<source>Every piece has one colour, and there {n:is|are} {n} in all.</source>
<translation>모든 조각이 한 색이며, 모두 {n}개입니다.</translation>
</message>
<message>
<source>Every place</source>
<translation>모든 위치</translation>
</message>
<message>
<source>Every press changes the parity of all columns, so their black counts must be all even or all odd. Column {one:@} has {a}, and column {other:@} has {b}.</source>
<translation>누를 때마다 모든 열의 홀짝이 바뀌므로, 열마다 검은 돌 수가 모두 짝수이거나 모두 홀수여야 합니다. {one:@}열은 {a}개, {other:@}열은 {b}개입니다.</translation>
</message>
<message>
<source>Every press changes the parity of all rows, so their black counts must be all even or all odd. Row {one:@} has {a}, and row {other:@} has {b}.</source>
<translation>누를 때마다 모든 행의 홀짝이 바뀌므로, 행마다 검은 돌 수가 모두 짝수이거나 모두 홀수여야 합니다. {one:@}행은 {a}개, {other:@}행은 {b}개입니다.</translation>
</message>
<message>
<source>Every run of columns has been tried, or leads to a board that was. A board that empties early counts as 0.</source>
<translation>열을 고르는 모든 순서를 해 보았거나, 이미 본 판에 이르렀습니다. 일찍 비는 판은 0으로 셉니다.</translation>
</message>
<message>
<source>Every run of up to five moves has been tried, or leads to a board that was. So none makes a larger tile.</source>
<translation>다섯 번까지의 모든 순서를 해 보았거나, 이미 본 판에 이르렀습니다. 그러니 더 큰 타일은 만들 수 없습니다.</translation>
</message>
<message>
<source>Every sample keeps these rules, so the inputs did too:</source>
<translation>모든 예제가 지키는 다음 규칙을 입력도 지켰습니다:</translation>
</message>
<message>
<source>Every set of so many shops has been tried. Keeping fewer could only make some way longer.</source>
<translation>그 개수의 치킨집 조합을 모두 해 보았습니다. 더 적게 남기면 거리가 늘어날 뿐입니다.</translation>
</message>
<message>
<source>Every square ends at some cell, so the greatest entry is the longest side. The answer is its area.</source>
<translation>모든 정사각형은 어느 칸에선가 끝나므로 가장 큰 값이 가장 긴 변입니다. 답은 그 넓이입니다.</translation>
</message>
<message>
<source>Every square has been tried with both chessboards. No other choice is left, so the least cost is the answer.</source>
<translation>모든 정사각형을 두 체스판과 비교했습니다. 다른 선택지는 없으므로 가장 적은 비용이 정답입니다.</translation>
</message>
<message>
<source>Every value is now where the formula sends it. Only one value at a time was ever kept outside the matrix.</source>
<translation>모든 값이 공식이 가리키는 자리에 놓였습니다. 행렬 밖에는 한 번에 값 하나만 보관했습니다.</translation>
</message>
<message>
<source>Every way of turning the cameras has been tried. So none leaves fewer floor cells out of sight.</source>
<translation>카메라를 돌리는 모든 방법을 해 보았습니다. 그러니 사각지대가 더 적은 방법은 없습니다.</translation>
</message>
<message>
<source>Every {symbol} is {edge}, {n} or more from its ends.</source>
<translation>{symbol} 칸은 모두 {edge} 있고, 양 끝에서 {n}칸 이상 떨어져 있습니다.</translation>
</message>
<message>
<source>Every {symbol} is {edge}.</source>
<translation>{symbol} 칸은 모두 {edge} 있습니다.</translation>
</message>
<message>
<source>Exactly one of these</source>
<translation>이런 칸은 딱 하나</translation>
</message>
<message>
<source>Exercises</source>
<translation>연습 문제</translation>
</message>
<message>
<source>Expected</source>
<translation>정답 출력</translation>
</message>
<message>
<source>Expected output</source>
<translation>기대 출력</translation>
</message>
<message>
<source>Export figure</source>
<translation>그림 내보내기</translation>
</message>
<message>
<source>Export figure…</source>
<translation>그림 내보내기…</translation>
</message>
<message>
<source>Exported {name}.</source>
<translation>{name} 파일로 내보냈습니다.</translation>
</message>
<message>
<source>Exporting</source>
<translation>내보내는 중</translation>
</message>
<message>
<source>Failing board {n}</source>
<translation>반례 {n}</translation>
</message>
<message>
<source>Fall</source>
<translation>떨어지기</translation>
</message>
<message>
<source>Fewer tilts are tried before more, so the first win is the quickest. With none in ten, the answer is −1.</source>
<translation>적게 기울이는 방법부터 보므로 처음 성공한 것이 가장 빠릅니다. 열 번 안에 없으면 답은 −1입니다.</translation>
</message>
<message>
<source>Fewest still needed: {n}.</source>
<translation>앞으로 최소 {n}번 더 눌러야 합니다.</translation>
</message>
<message>
<source>Fill</source>
<translation>채우기</translation>
</message>
<message>
<source>Fill in each entry</source>
<translation>한 칸씩 채우기</translation>
</message>
<message>
<source>Filled rectangle</source>
<translation>채운 사각형</translation>
</message>
<message>
<source>Find a failing board</source>
<translation>반례 찾기</translation>
</message>
<message>
<source>Find a shortest path from A to B, as the letters L, R, U and D.</source>
<translation>A에서 B까지의 최단 경로를 L, R, U, D로 나타냅니다.</translation>
</message>
<message>
<source>Find the largest square that holds only 1s, and give its area.</source>
<translation>1로만 이루어진 가장 큰 정사각형의 넓이를 구하세요.</translation>
</message>
<message>
<source>Find the main loop</source>
<translation>주 반복문 자동으로 찾기</translation>
</message>
<message>
<source>First decide what has to be kept from one step to the next. Then follow the rule to the letter.</source>
<translation>먼저 다음 단계로 무엇을 넘겨야 하는지 정합니다. 그다음에는 규칙을 그대로 따릅니다.</translation>
</message>
<message>
<source>First step</source>
<translation>첫 단계</translation>
</message>
<message>
<source>First, an example.</source>
<translation>먼저 예를 봅니다.</translation>
</message>
<message>
<source>Fishing for sharks</source>
<translation>상어 낚시</translation>
</message>
<message>
<source>Fit the board</source>
<translation>판 전체 보기</translation>
</message>
<message>
<source>Flood again, with R and G alike</source>
<translation>R과 G를 같게 보고 다시 탐색하기</translation>
</message>
<message>
<source>Flood each letter's regions</source>
<translation>글자별 영역 탐색하기</translation>
</message>
<message>
<source>Follow</source>
<translation>따라가기</translation>
</message>
<message>
<source>Follow the formula four times and you are back where you began. Put one of those four values aside in tmp, and the others can move up without losing any.</source>
<translation>공식을 네 번 따라가면 처음 칸으로 돌아옵니다. 네 값 중 하나를 tmp에 보관해 두면, 나머지를 잃지 않고 한 자리씩 옮길 수 있습니다.</translation>
</message>
<message>
<source>Forget your corrections, and keep what the samples keep</source>
<translation>고친 내용을 지우고 예제가 지키는 규칙으로 돌아가기</translation>
</message>
<message>
<source>Form</source>
<translation>형식</translation>
</message>
<message>
<source>Form: {form}</source>
<translation>형식: {form}</translation>
</message>
<message>
<source>Format</source>
<translation>형식</translation>
</message>
<message>
<source>Found on input {n:,}.</source>
<translation>{n:,}번째 입력에서 찾았습니다.</translation>
</message>
<message>
<source>Found on input {n:,}: {found}.</source>
<translation>{n:,}번째 입력에서 찾았습니다: {found}.</translation>
</message>
<message>
<source>Four cells trade places</source>
<translation>네 칸이 자리를 바꾼다</translation>
</message>
<message>
<source>Four clouds start in the bottom left corner.</source>
<translation>구름 네 개가 왼쪽 아래 구석에서 출발합니다.</translation>
</message>
<message>
<source>Four entries give any rectangle</source>
<translation>값 네 개로 구하는 직사각형의 합</translation>
</message>
<message>
<source>Four faces move round, and the two at the sides stay. A roll off the board is skipped.</source>
<translation>네 면이 돌아가고 양옆의 두 면은 그대로입니다. 판 밖으로 나가는 명령은 건너뜁니다.</translation>
</message>
<message>
<source>From step</source>
<translation>시작 단계</translation>
</message>
<message>
<source>Full screen</source>
<translation>전체 화면</translation>
</message>
<message>
<source>GIF of the steps</source>
<translation>단계별 GIF</translation>
</message>
<message>
<source>Generate</source>
<translation>생성</translation>
</message>
<message>
<source>Generation {n}</source>
<translation>{n}세대</translation>
</message>
<message>
<source>Generator</source>
<translation>생성기</translation>
</message>
<message>
<source>Give it the earlier cases too</source>
<translation>앞선 케이스도 함께 입력</translation>
</message>
<message>
<source>Give its form…</source>
<translation>형식 지정…</translation>
</message>
<message>
<source>Go on one day</source>
<translation>하루 진행</translation>
</message>
<message>
<source>Go on one generation</source>
<translation>한 세대 진행</translation>
</message>
<message>
<source>Go on one year</source>
<translation>1년 진행</translation>
</message>
<message>
<source>Go on with “{name}” on this board</source>
<translation>이 판에서 “{name}” 이어 하기</translation>
</message>
<message>
<source>Go straight on while the next cell is there and not yet taken. That one rule turns every corner, and needs no case for a thin ring.</source>
<translation>다음 칸이 있고 아직 꺼내지 않았으면 곧장 갑니다. 이 규칙 하나로 모든 모퉁이를 돌고, 얇은 테두리도 따로 처리할 필요가 없습니다.</translation>
</message>
<message>
<source>Go to cell</source>
<translation>칸으로 이동</translation>
</message>
<message>
<source>Go to cell…</source>
<translation>칸으로 이동…</translation>
</message>
<message>
<source>Go to the first difference</source>
<translation>처음 달라지는 곳으로</translation>
</message>
<message>
<source>Go to the next change of {name}</source>
<translation>{name} 값이 다음에 바뀌는 곳으로</translation>
</message>
<message>
<source>Go to this line's next run</source>
<translation>이 줄이 다음에 실행되는 순간으로 이동</translation>
</message>
<message>
<source>Gridwright {version}

Paint a grid, see the answer on it, and find the smallest board your code gets wrong.

MIT licence. Built on Qt {qt} (LGPL) and numpy {numpy}.</source>
<translation>Gridwright {version}

격자를 칠하고, 그 위에서 정답을 보고, 내 코드가 틀리는 가장 작은 판을 찾으세요.

MIT 라이선스. Qt {qt}(LGPL), numpy {numpy} 기반입니다.</translation>
</message>
<message>
<source>Guess the parity of each line</source>
<translation>줄마다 홀짝을 가정한다</translation>
</message>
<message>
<source>Here n = {n}, so the value {value} goes {route}.</source>
<translation>n = {n}이므로, {value}의 위치는 {route}처럼 바뀝니다.</translation>
</message>
<message>
<source>Hide the answer until I have tried</source>
<translation>직접 풀어 볼 때까지 정답 숨기기</translation>
</message>
<message>
<source>Hour {n}</source>
<translation>{n}시간째</translation>
</message>
<message>
<source>Houses that share a side form a block. Count the blocks, and list their sizes from the smallest.</source>
<translation>변을 맞댄 집들은 한 단지입니다. 단지의 수와, 각 단지의 크기를 작은 것부터 구하세요.</translation>
</message>
<message>
<source>How often it rains</source>
<translation>비가 온 횟수</translation>
</message>
<message>
<source>Idea</source>
<translation>아이디어</translation>
</message>
<message>
<source>If the first line does not count the cases, give the form: {form}</source>
<translation>첫 줄이 케이스의 수가 아니라면 이 형식을 지정하세요: {form}</translation>
</message>
<message>
<source>If the first line is a header, give the form: {form}</source>
<translation>첫 줄이 크기 줄이라면 이 형식을 지정하세요: {form}</translation>
</message>
<message>
<source>If the first line is a row too, give the form: grid</source>
<translation>첫 줄도 판의 행이라면 이 형식을 지정하세요: grid</translation>
</message>
<message>
<source>If the last line belongs to a list: {fault}.</source>
<translation>마지막 줄이 목록의 일부라면: {fault}.</translation>
</message>
<message>
<source>If these rows are a list of places and not a grid, give the form or the problem.</source>
<translation>이 행들이 격자가 아니라 좌표 목록이라면 형식이나 문제를 지정하세요.</translation>
</message>
<message>
<source>If this is empty, the problem or the reference gives it.</source>
<translation>비워 두면 문제나 기준 코드의 답을 씁니다.</translation>
</message>
<message>
<source>If this lists places and is no grid, give its form: {form}</source>
<translation>격자가 아니라 좌표 목록이라면 이 형식을 지정하세요: {form}</translation>
</message>
<message>
<source>Ignore letter case</source>
<translation>대소문자 무시</translation>
</message>
<message>
<source>In Python, {index} counts from the end and means {meant}, so it jumps to the far side of the table.</source>
<translation>파이썬에서 인덱스 {index}은(는) 끝에서부터 세어 {meant}이(가) 되므로, 표의 반대편으로 건너뜁니다.</translation>
</message>
<message>
<source>In each column in turn, catch the top shark. The rest then swim, and eat each other. Add up the catch.</source>
<translation>열마다 차례로 맨 위 상어를 잡습니다. 나머지는 헤엄치고 서로 잡아먹습니다. 잡은 크기를 더하세요.</translation>
</message>
<message>
<source>In the first hour the fugitive only reaches the start.</source>
<translation>첫 한 시간에는 시작 칸에 도착할 뿐입니다.</translation>
</message>
<message>
<source>In the last year it is part of piece {n}.</source>
<translation>마지막 해에 {n}번 덩어리에 속합니다.</translation>
</message>
<message>
<source>Infected cells</source>
<translation>감염된 칸</translation>
</message>
<message>
<source>Input</source>
<translation>입력</translation>
</message>
<message>
<source>Input form</source>
<translation>입력 형식</translation>
</message>
<message>
<source>Input form…</source>
<translation>입력 형식…</translation>
</message>
<message>
<source>Insert columns to the left</source>
<translation>왼쪽에 열 삽입</translation>
</message>
<message>
<source>Insert columns to the right</source>
<translation>오른쪽에 열 삽입</translation>
</message>
<message>
<source>Insert rows above</source>
<translation>위에 행 삽입</translation>
</message>
<message>
<source>Insert rows below</source>
<translation>아래에 행 삽입</translation>
</message>
<message>
<source>Inspect</source>
<translation>살펴보기</translation>
</message>
<message>
<source>Invert</source>
<translation>색 반전</translation>
</message>
<message>
<source>Is there a path through neighbouring cells, none used twice, whose letters spell the word?</source>
<translation>같은 칸을 두 번 쓰지 않고 이웃 칸을 따라 단어를 만들 수 있을까요?</translation>
</message>
<message>
<source>Islands, with diagonals</source>
<translation>섬의 개수 (대각선 포함)</translation>
</message>
<message>
<source>It aborted, as on a failed assertion, an uncaught exception or damaged memory.</source>
<translation>프로그램이 중단되었습니다. assert 실패, 처리하지 않은 예외, 메모리 손상 때문일 수 있습니다.</translation>
</message>
<message>
<source>It also fails on a board of {size}, which breaks one rule: {rule}</source>
<translation>{size} 판에서도 틀립니다. 이 판이 어기는 규칙: {rule}</translation>
</message>
<message>
<source>It also fails on a board of {size}, which your generator did not make.</source>
<translation>생성기가 만들지 않은 {size} 판에서도 틀립니다.</translation>
</message>
<message>
<source>It answers {n} wherever the right answer is greater: the {n} in the source is too low.</source>
<translation>정답이 더 클 때마다 {n}을(를) 답합니다. 소스에 쓴 {n}이(가) 너무 작습니다.</translation>
</message>
<message>
<source>It becomes part of the largest tile.</source>
<translation>가장 큰 타일의 일부가 됩니다.</translation>
</message>
<message>
<source>It builds a second matrix, so it does not work in place, though a judge would accept it.</source>
<translation>행렬을 하나 더 만들므로 제자리(in-place) 풀이는 아닙니다. 채점에서는 정답으로 처리됩니다.</translation>
</message>
<message>
<source>It can be reached for {n}.</source>
<translation>비용 {n}에 도착할 수 있습니다.</translation>
</message>
<message>
<source>It cannot be replayed, as its traced copy does not build: {error}</source>
<translation>추적용 사본이 빌드되지 않아 재생할 수 없습니다: {error}</translation>
</message>
<message>
<source>It differs only in letter case.</source>
<translation>대소문자만 다릅니다.</translation>
</message>
<message>
<source>It eats an apple, and grows.</source>
<translation>사과를 먹고 길어집니다.</translation>
</message>
<message>
<source>It faces no dirt yet.</source>
<translation>아직 앞에 더러운 칸이 없습니다.</translation>
</message>
<message>
<source>It fails on this file's own bytes, and passes on the same text in UTF-8 with plain line ends (LF).</source>
<translation>파일 그대로는 틀리지만, 같은 내용을 UTF-8과 LF 줄바꿈으로 주면 맞습니다.</translation>
</message>
<message>
<source>It fails on {test}.</source>
<translation>{test}에서 틀립니다.</translation>
</message>
<message>
<source>It goes on for over {most} turns.</source>
<translation>{most}턴이 넘도록 끝나지 않습니다.</translation>
</message>
<message>
<source>It grows once it has eaten as many fish as its size. The count then begins again.</source>
<translation>자기 크기만큼 물고기를 먹으면 자랍니다. 그러면 먹은 수를 다시 셉니다.</translation>
</message>
<message>
<source>It grows to {n}.</source>
<translation>자라서 크기가 {n}입니다.</translation>
</message>
<message>
<source>It has eaten {n} of the {size} that it needs.</source>
<translation>필요한 {size}마리 중 {n}마리를 먹었습니다.</translation>
</message>
<message>
<source>It has kept its output, though another was given:</source>
<translation>다른 출력이 주어졌지만 기존 출력을 그대로 두었습니다:</translation>
</message>
<message>
<source>It has the same values in another order.</source>
<translation>값은 같고 순서만 다릅니다.</translation>
</message>
<message>
<source>It has {n} living {n:neighbour|neighbours}.</source>
<translation>살아 있는 이웃이 {n}개입니다.</translation>
</message>
<message>
<source>It holds {first} at the start, and {last} at the end.</source>
<translation>처음 값은 {first}, 마지막 값은 {last}입니다.</translation>
</message>
<message>
<source>It is caught in column {n}.</source>
<translation>{n}번째 열에서 잡힙니다.</translation>
</message>
<message>
<source>It is cleaned as number {n}.</source>
<translation>{n}번째로 청소됩니다.</translation>
</message>
<message>
<source>It is cleared by the 0 at {cell}.</source>
<translation>{cell}의 0 때문에 0이 됩니다.</translation>
</message>
<message>
<source>It is legal</source>
<translation>올바른 입력입니다</translation>
</message>
<message>
<source>It is letter {n} of the word.</source>
<translation>단어의 {n}번째 글자입니다.</translation>
</message>
<message>
<source>It is open in another program, so the rows go to {name}.</source>
<translation>다른 프로그램에서 열려 있어 {name} 파일에 대신 저장합니다.</translation>
</message>
<message>
<source>It is part of the output</source>
<translation>출력의 일부입니다</translation>
</message>
<message>
<source>It looks as if 55% went ahead, and not all that is left over.</source>
<translation>남은 모래 전부가 아니라 55%를 앞으로 보내는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a black cell were counted twice in its cross: the −1 may be missing.</source>
<translation>검은 칸을 행과 열에서 두 번 센 것 같습니다. −1이 빠졌을 수 있습니다.</translation>
</message>
<message>
<source>It looks as if a blast reached one cell too far.</source>
<translation>폭발이 한 칸 더 멀리 닿는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a cell kept the number that it gave to the die.</source>
<translation>주사위에 수를 준 칸을 0으로 만들지 않는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a cell stayed marked after the path had backed out of it.</source>
<translation>경로가 되돌아 나온 뒤에도 칸의 방문 표시가 남아 있는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a cell were counted as its own neighbour.</source>
<translation>자기 자신을 이웃으로 세는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a difference of just low or high opened no border.</source>
<translation>차이가 정확히 하한이나 상한일 때 국경을 열지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a fish of the shark's own size blocked its way.</source>
<translation>상어와 크기가 같은 물고기가 길을 막는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a last ring of one row or one column were walked back along too.</source>
<translation>한 행이나 한 열만 남은 마지막 테두리를 되돌아가며 또 읽은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a new matrix were made, and the caller's left unchanged.</source>
<translation>새 행렬을 만들고, 넘겨받은 행렬은 그대로 둔 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a pair were counted as one doll.</source>
<translation>한 쌍을 인형 하나로 세는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a path could use a cell twice.</source>
<translation>경로가 같은 칸을 두 번 쓸 수 있는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a path did not go just up, down, left and right.</source>
<translation>경로가 움직이는 방향이 상하좌우 네 방향과 다른 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a place's row and column were swapped.</source>
<translation>위치의 행과 열이 바뀐 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a ray stopped at another camera.</source>
<translation>시선이 다른 카메라에서 멈추는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a shark that turned round did not keep its new direction.</source>
<translation>방향을 바꾼 상어가 새 방향을 기억하지 않는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a sheet of one colour were mishandled.</source>
<translation>종이 전체가 한 색인 경우를 잘못 처리한 것 같습니다.</translation>
</message>
<message>
<source>It looks as if a stack or recursion were used in place of a queue, which finds a path but not the shortest.</source>
<translation>큐 대신 스택이나 재귀를 쓴 것 같습니다. 그러면 경로는 찾지만 최단 경로가 아닙니다.</translation>
</message>
<message>
<source>It looks as if an eaten apple stayed on the board.</source>
<translation>먹은 사과가 판에 남아 있는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if cells that are cut off got 0, and not −1.</source>
<translation>갈 수 없는 칸에 −1이 아니라 0을 쓴 것 같습니다.</translation>
</message>
<message>
<source>It looks as if cells that are never reached were overlooked.</source>
<translation>끝내 도달하지 못하는 칸을 놓친 것 같습니다.</translation>
</message>
<message>
<source>It looks as if cells that touch at a corner were not joined.</source>
<translation>꼭짓점이 닿은 칸을 잇지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if cells that touch only at a corner were joined.</source>
<translation>꼭짓점만 닿은 칸까지 이은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if cells were counted again and again. Remember each count, even one of 0.</source>
<translation>같은 칸을 거듭 계산하는 것 같습니다. 0이라도 계산한 값은 기억해 두세요.</translation>
</message>
<message>
<source>It looks as if cells were marked when they leave the queue, and so enter it several times.</source>
<translation>큐에서 꺼낼 때 방문 표시를 해서, 같은 칸이 큐에 여러 번 들어가는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if level 0 were left out: it may not rain at all.</source>
<translation>수위 0을 빠뜨린 것 같습니다. 비가 오지 않을 수도 있습니다.</translation>
</message>
<message>
<source>It looks as if lines were cleared during the scan, so that new zeroes cleared more.</source>
<translation>훑는 도중에 줄을 지워서, 새로 생긴 0이 다른 줄까지 지운 것 같습니다.</translation>
</message>
<message>
<source>It looks as if min() were taken over a list of lists, which compares whole rows.</source>
<translation>리스트의 리스트에 min()을 써서 행끼리 비교한 것 같습니다.</translation>
</message>
<message>
<source>It looks as if new clouds rose from the cells that were just wet.</source>
<translation>방금 비를 맞은 칸에서도 구름이 생기는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if no wall were ever broken.</source>
<translation>벽을 전혀 부수지 않는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if one visited table served for both states: with a wall broken, and without.</source>
<translation>벽을 부순 상태와 부수지 않은 상태에 방문 표 하나를 같이 쓴 것 같습니다.</translation>
</message>
<message>
<source>It looks as if only black cells were counted.</source>
<translation>검은 칸만 센 것 같습니다.</translation>
</message>
<message>
<source>It looks as if only four moves were tried.</source>
<translation>네 번까지만 움직여 보는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if only one corner colour were tried.</source>
<translation>시작 색을 한 가지만 시도한 것 같습니다.</translation>
</message>
<message>
<source>It looks as if only one start were put in the queue.</source>
<translation>시작점을 하나만 큐에 넣은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if only the pipe that is left were checked for an opening.</source>
<translation>떠나는 파이프가 열려 있는지만 확인하는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if paths that go up or left were left out.</source>
<translation>위나 왼쪽으로 가는 경로를 빠뜨린 것 같습니다.</translation>
</message>
<message>
<source>It looks as if reaching the start took no time.</source>
<translation>시작 칸에 도착하는 한 시간을 세지 않는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if red won even when blue follows it in.</source>
<translation>파란 구슬이 뒤따라 빠져도 성공으로 치는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the cells were numbered by rows × row, which suits only a square.</source>
<translation>칸 번호를 행의 수 × 행으로 매기는 것 같습니다. 이는 정사각형에서만 맞습니다.</translation>
</message>
<message>
<source>It looks as if the cells were taken for numbers: they are the characters "0" and "1".</source>
<translation>칸을 숫자로 다룬 것 같습니다. 칸은 문자 "0"과 "1"입니다.</translation>
</message>
<message>
<source>It looks as if the corner that is taken off twice were not added back.</source>
<translation>두 번 뺀 모서리 부분을 다시 더하지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the count were not taken modulo 1,000,000,007.</source>
<translation>1,000,000,007로 나눈 나머지를 구하지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the count were off by one: moves and cells differ by the start.</source>
<translation>1만큼 어긋난 것 같습니다. 이동 횟수와 칸 수는 시작 칸 하나만큼 다릅니다.</translation>
</message>
<message>
<source>It looks as if the counts were kept from the previous case.</source>
<translation>이전 케이스에서 센 값을 초기화하지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the first row and column never counted towards the answer.</source>
<translation>첫 행과 첫 열을 답에 반영하지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the first step could count as a bend.</source>
<translation>첫 이동을 코너로 셀 때가 있는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the flood went only right and down.</source>
<translation>오른쪽과 아래로만 탐색한 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the highest levels of water were not tried.</source>
<translation>가장 높은 수위들을 시도하지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the last day, on which nothing moves, were counted.</source>
<translation>아무 이동도 없는 마지막 날까지 센 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the last row or column of squares were skipped.</source>
<translation>마지막 행이나 열의 정사각형을 건너뛴 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the limit were not just ten tilts.</source>
<translation>제한이 정확히 열 번이 아닌 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the matrix were transposed, but its rows not reversed.</source>
<translation>행렬을 전치만 하고 각 행을 뒤집지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the matrix were turned counter-clockwise.</source>
<translation>행렬을 반시계 방향으로 돌린 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the path were traced back from B, and not reversed.</source>
<translation>B에서 거슬러 간 경로를 뒤집지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the purifier's two −1 were added into the total.</source>
<translation>공기청정기의 −1 두 개를 합에 더하는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the robot turned right, and not left.</source>
<translation>로봇이 왼쪽이 아니라 오른쪽으로 도는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the robot would not back on to clean floor.</source>
<translation>로봇이 청소한 칸으로는 후진하지 않는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the side were returned, and not the area.</source>
<translation>넓이가 아니라 변의 길이를 반환한 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the starts were searched one after another, and not all at once.</source>
<translation>여러 시작점을 한꺼번에가 아니라 하나씩 차례로 탐색한 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the two counts were swapped: white comes first.</source>
<translation>두 개수의 순서가 바뀐 것 같습니다. 흰색이 먼저입니다.</translation>
</message>
<message>
<source>It looks as if the visited cells were not cleared before the next case or count.</source>
<translation>다음 케이스나 다음 탐색 전에 방문 표시를 지우지 않은 것 같습니다.</translation>
</message>
<message>
<source>It looks as if the year were printed when the ice runs out in one piece.</source>
<translation>갈라지지 않고 다 녹았을 때도 햇수를 출력하는 것 같습니다.</translation>
</message>
<message>
<source>It looks as if walls got −1, and not 0.</source>
<translation>벽에 0이 아니라 −1을 쓴 것 같습니다.</translation>
</message>
<message>
<source>It marks or visits the same cells as the reference.</source>
<translation>기준 코드와 같은 칸을 표시하거나 지납니다.</translation>
</message>
<message>
<source>It meets its like, and both vanish.</source>
<translation>같은 인형을 만나 둘 다 사라집니다.</translation>
</message>
<message>
<source>It needs CRLF (--crlf)</source>
<translation>CRLF가 필요함 (--crlf)</translation>
</message>
<message>
<source>It now faces dirt, so it goes there.</source>
<translation>이제 앞이 더러우므로 그리로 갑니다.</translation>
</message>
<message>
<source>It passes alone, but not after the other tests in one process, as LeetCode runs them.</source>
<translation>따로 실행하면 맞지만, LeetCode처럼 한 프로세스에서 다른 테스트 뒤에 실행하면 틀립니다.</translation>
</message>
<message>
<source>It passes when its input is in {file}: try --input-txt.</source>
<translation>입력을 {file}에 넣으면 통과합니다. --input-txt를 써 보세요.</translation>
</message>
<message>
<source>It passes when lines end in CRLF: try --crlf.</source>
<translation>줄 끝이 CRLF이면 통과합니다. --crlf를 써 보세요.</translation>
</message>
<message>
<source>It passes when the input gives its two sides the other way round: it reads rows and columns swapped.</source>
<translation>입력의 두 변 길이를 서로 바꿔 주면 통과합니다. 행과 열을 바꿔 읽고 있습니다.</translation>
</message>
<message>
<source>It rains here {n} {n:time|times}.</source>
<translation>여기에 비가 {n}번 옵니다.</translation>
</message>
<message>
<source>It rains on {n} {n:cell|cells}.</source>
<translation>{n}칸에 비가 옵니다.</translation>
</message>
<message>
<source>It ran</source>
<translation>실행됨</translation>
</message>
<message>
<source>It ran an illegal instruction, as when a function ends without returning its value.</source>
<translation>잘못된 명령을 실행했습니다. 함수가 값을 반환하지 않고 끝났을 수 있습니다.</translation>
</message>
<message>
<source>It reaches this cell after {n} {unit}.</source>
<translation>{n}{unit} 뒤에 이 칸에 닿습니다.</translation>
</message>
<message>
<source>It read past the end of the input, or took from something empty.</source>
<translation>입력이 끝난 뒤에도 읽으려 했거나, 빈 자료구조에서 꺼내려 했습니다.</translation>
</message>
<message>
<source>It reads input.txt (--input-txt)</source>
<translation>input.txt를 읽음 (--input-txt)</translation>
</message>
<message>
<source>It returned nothing, so the grid that it left was taken as its result.</source>
<translation>반환값이 없어, 함수가 남긴 격자를 결과로 보았습니다.</translation>
</message>
<message>
<source>It returned nothing, so the grid that it left was taken as its result. The reference returns its own.</source>
<translation>반환값이 없어 함수가 남긴 격자를 결과로 보았습니다. 기준 프로그램은 결과를 반환합니다.</translation>
</message>
<message>
<source>It rolls {way} on to a {n}, and its top, {top}, is printed.</source>
<translation>{way} 방향으로 굴러 값이 {n}인 칸에 갑니다. 출력하는 윗면은 {top}입니다.</translation>
</message>
<message>
<source>It runs into itself.</source>
<translation>자기 몸에 부딪힙니다.</translation>
</message>
<message>
<source>It runs into the wall.</source>
<translation>벽에 부딪힙니다.</translation>
</message>
<message>
<source>It scatters {sand}, of which {n} leaves the board.</source>
<translation>모래 {sand}만큼을 흩뿌리고, 그중 {n}만큼이 판 밖으로 나갑니다.</translation>
</message>
<message>
<source>It seems to look for {file}: try --input-txt.</source>
<translation>{file} 파일을 찾는 것 같습니다. --input-txt를 써 보세요.</translation>
</message>
<message>
<source>It seems to read {file}, which cannot be supplied: read standard input.</source>
<translation>{file} 파일을 읽는 것 같은데, 이 파일은 제공할 수 없습니다. 표준 입력에서 읽으세요.</translation>
</message>
<message>
<source>It sets out from the centre, to the left.</source>
<translation>가운데에서 왼쪽으로 출발합니다.</translation>
</message>
<message>
<source>It stays in the basket.</source>
<translation>바구니에 남습니다.</translation>
</message>
<message>
<source>It stops after the top left cell. Every share that fell outside has been added up.</source>
<translation>왼쪽 위 칸을 지나면 멈춥니다. 밖으로 떨어진 모래를 모두 더했습니다.</translation>
</message>
<message>
<source>It stops at the first year with two pieces or more. If the ice runs out before that, the answer is 0.</source>
<translation>처음으로 두 덩어리 이상이 된 해에 멈춥니다. 그 전에 다 녹으면 답은 0입니다.</translation>
</message>
<message>
<source>It stops only when no neighbour is dirty and a wall is behind it. So some floor may be left dirty.</source>
<translation>더러운 이웃이 없고 뒤가 벽일 때만 멈춥니다. 그래서 청소하지 못한 칸이 남을 수 있습니다.</translation>
</message>
<message>
<source>It stops when it can reach no smaller fish. Some may be left behind larger ones.</source>
<translation>더 작은 물고기에 갈 수 없으면 멈춥니다. 큰 물고기 뒤에 남은 것이 있을 수도 있습니다.</translation>
</message>
<message>
<source>It touched memory that is not its own, as by an index out of range or by endless recursion.</source>
<translation>자기 것이 아닌 메모리에 접근했습니다. 인덱스가 범위를 벗어났거나 재귀가 끝나지 않았을 수 있습니다.</translation>
</message>
<message>
<source>It touched memory that is not its own, through a null pointer.</source>
<translation>널 포인터로 자기 것이 아닌 메모리에 접근했습니다.</translation>
</message>
<message>
<source>It turns left.</source>
<translation>왼쪽으로 돕니다.</translation>
</message>
<message>
<source>It turns right.</source>
<translation>오른쪽으로 돕니다.</translation>
</message>
<message>
<source>It used memory that it had given back.</source>
<translation>이미 해제한 메모리를 사용했습니다.</translation>
</message>
<message>
<source>It uses syntax that is newer than the Python which Gridwright runs on.</source>
<translation>Gridwright가 쓰는 파이썬보다 새로운 문법을 사용합니다.</translation>
</message>
<message>
<source>It uses {names} from LeetCode's JavaScript packages, of which only Queue is here. Write your own, or require() a copy that lies beside the source.</source>
<translation>LeetCode의 자바스크립트 패키지에 있는 {names}을(를) 쓰지만, 여기에는 Queue만 있습니다. 직접 구현하거나, 소스 옆에 둔 사본을 require() 하세요.</translation>
</message>
<message>
<source>It vanishes in the basket.</source>
<translation>바구니에서 사라집니다.</translation>
</message>
<message>
<source>It was changed outside this window, and has been read again.</source>
<translation>이 창 밖에서 바뀌어 다시 읽었습니다.</translation>
</message>
<message>
<source>It was not opened as a board.</source>
<translation>판으로 열지 않았습니다.</translation>
</message>
<message>
<source>It was not run: this input is not the arguments of {function}.</source>
<translation>실행하지 않았습니다. 이 입력은 {function}의 인수가 아닙니다.</translation>
</message>
<message>
<source>Its apple is eaten at second {n}.</source>
<translation>이 칸의 사과는 {n}초에 먹힙니다.</translation>
</message>
<message>
<source>Its arguments are not JSON, in which texts need double quotes.</source>
<translation>인수가 JSON이 아닙니다. 문자열에는 큰따옴표가 필요합니다.</translation>
</message>
<message>
<source>Its bends</source>
<translation>코너</translation>
</message>
<message>
<source>Its expressions are nested too deeply to be replayed.</source>
<translation>식이 너무 깊게 중첩되어 재생할 수 없습니다.</translation>
</message>
<message>
<source>Its input is empty.</source>
<translation>입력이 비어 있습니다.</translation>
</message>
<message>
<source>Its letters</source>
<translation>글자 순서</translation>
</message>
<message>
<source>Its nearest shop is {n} away.</source>
<translation>가장 가까운 치킨집까지 거리는 {n}입니다.</translation>
</message>
<message>
<source>Its numbers differ by at most {error:g}.</source>
<translation>수의 오차가 {error:g} 이하입니다.</translation>
</message>
<message>
<source>Its output has words in it, which may be prose.</source>
<translation>출력에 설명일 수도 있는 낱말이 있습니다.</translation>
</message>
<message>
<source>Its output is not one value.</source>
<translation>출력이 값 하나가 아닙니다.</translation>
</message>
<message>
<source>Its output is right, but a judge wants exit status 0: end main with return 0.</source>
<translation>출력은 맞지만 채점기는 종료 코드 0을 요구합니다. main을 return 0으로 끝내세요.</translation>
</message>
<message>
<source>Its route</source>
<translation>이동 경로</translation>
</message>
<message>
<source>Its row has {in_row} black and its column {in_col}. With an odd side the parity rule does not hold; the solution shown says: {verdict}.</source>
<translation>검은 돌이 이 행에 {in_row}개, 이 열에 {in_col}개입니다. 변의 길이가 홀수이면 홀짝 규칙이 맞지 않습니다. 표시된 해에서는 {verdict}.</translation>
</message>
<message>
<source>Join</source>
<translation>연합 만들기</translation>
</message>
<message>
<source>Judge input</source>
<translation>채점 입력</translation>
</message>
<message>
<source>Judge text</source>
<translation>채점 입력 텍스트</translation>
</message>
<message>
<source>Keep it, or cut it</source>
<translation>그대로 두거나, 자른다</translation>
</message>
<message>
<source>Keep mine</source>
<translation>내 것 유지</translation>
</message>
<message>
<source>Keep new exercises in</source>
<translation>새 연습 문제를 둘 폴더</translation>
</message>
<message>
<source>Keep new exercises in another folder…</source>
<translation>새 연습 문제를 다른 폴더에 두기…</translation>
</message>
<message>
<source>Keep some of the shops, so that the distances from each house to its nearest add up to the least.</source>
<translation>집마다 가장 가까운 치킨집까지의 거리 합이 가장 작도록 치킨집을 남기세요.</translation>
</message>
<message>
<source>Keep some shops</source>
<translation>치킨집 남기기</translation>
</message>
<message>
<source>Keep the board, and write it in this form</source>
<translation>판은 그대로 두고 이 형식으로 쓰기</translation>
</message>
<message>
<source>Keep the edited input of {name} as a test?</source>
<translation>{name}에서 고친 입력을 테스트로 남길까요?</translation>
</message>
<message>
<source>Keep {value} in tmp, since its cell is about to be written over.</source>
<translation>이 칸은 곧 덮어쓰이므로 값({value})을 tmp에 보관합니다.</translation>
</message>
<message>
<source>Keyboard shortcuts</source>
<translation>단축키</translation>
</message>
<message>
<source>Keys</source>
<translation>키</translation>
</message>
<message>
<source>Labyrinth, with its route</source>
<translation>미로의 경로 찾기</translation>
</message>
<message>
<source>Land that shares a side forms an island. Count the cells of the largest.</source>
<translation>변을 맞댄 땅은 한 섬입니다. 가장 큰 섬의 칸 수를 구하세요.</translation>
</message>
<message>
<source>Land that shares a side forms an island. Count the islands.</source>
<translation>변을 맞댄 땅은 한 섬입니다. 섬의 수를 구하세요.</translation>
</message>
<message>
<source>Land that shares a side or a corner forms an island. Count the islands.</source>
<translation>변이나 꼭짓점을 맞댄 땅은 한 섬입니다. 섬의 수를 구하세요.</translation>
</message>
<message>
<source>Language</source>
<translation>언어</translation>
</message>
<message>
<source>Larger fish block the way. Of the nearest food it takes the top one, and of those the leftmost.</source>
<translation>더 큰 물고기는 길을 막습니다. 가장 가까운 먹이 중 가장 위, 그중 가장 왼쪽을 고릅니다.</translation>
</message>
<message>
<source>Last step</source>
<translation>마지막 단계</translation>
</message>
<message>
<source>Lay one chessboard over the whole board, and put a dot on each cell that differs from it. To make any square match it, repaint just the dots in that square.</source>
<translation>판 전체에 체스판 하나를 겹쳐 놓고, 색이 다른 칸마다 점을 찍습니다. 어떤 정사각형이든 그 안의 점만 다시 칠하면 이 체스판과 같아집니다.</translation>
</message>
<message>
<source>Layer</source>
<translation>층</translation>
</message>
<message>
<source>Layer {n}</source>
<translation>층 {n}</translation>
</message>
<message>
<source>Learn it on a small example</source>
<translation>작은 예제로 배우기</translation>
</message>
<message>
<source>LeetCode builds with AddressSanitizer, which this compiler lacks. An index out of range may have gone unseen.</source>
<translation>LeetCode는 AddressSanitizer로 빌드하지만 이 컴파일러에는 그것이 없습니다. 범위를 벗어난 인덱스를 놓쳤을 수 있습니다.</translation>
</message>
<message>
<source>Left</source>
<translation>왼쪽</translation>
</message>
<message>
<source>Left drag, or right drag</source>
<translation>왼쪽 버튼 또는 오른쪽 버튼으로 끌기</translation>
</message>
<message>
<source>Left out the rows that have only empty cells; the first is line {line}.</source>
<translation>빈 칸뿐인 행은 뺐습니다. 처음 나온 곳은 {line}번째 줄입니다.</translation>
</message>
<message>
<source>Left out, as this format has no place for it: {names}.</source>
<translation>이 파일 형식에 담을 수 없어 뺀 값: {names}.</translation>
</message>
<message>
<source>Legend</source>
<translation>범례</translation>
</message>
<message>
<source>Length</source>
<translation>길이</translation>
</message>
<message>
<source>Lift</source>
<translation>집기</translation>
</message>
<message>
<source>Lifting rule {n} of {total}</source>
<translation>규칙을 하나씩 빼는 중: {n}/{total}</translation>
</message>
<message>
<source>Light</source>
<translation>밝게</translation>
</message>
<message>
<source>Line</source>
<translation>직선</translation>
</message>
<message>
<source>Line {line} is the first to leave a cell wrong.</source>
<translation>{line}번 줄이 처음으로 틀린 값을 남깁니다.</translation>
</message>
<message>
<source>Line {line} made {name}.</source>
<translation>{line}번 줄: {name} 표를 만들었습니다.</translation>
</message>
<message>
<source>Line {line} moved {name} to {place}.</source>
<translation>{line}번 줄에서 이동: {name} → {place}</translation>
</message>
<message>
<source>Line {line} printed.</source>
<translation>{line}번 줄에서 출력했습니다.</translation>
</message>
<message>
<source>Line {line} put {entry} into {name}.</source>
<translation>{line}번 줄: {name}에 {entry} 항목을 넣었습니다.</translation>
</message>
<message>
<source>Line {line} puts {entry} into {name} again and again.</source>
<translation>{line}번 줄이 {name}에 {entry} 항목을 거듭 넣습니다.</translation>
</message>
<message>
<source>Line {line} read {cells}.</source>
<translation>{line}번 줄에서 읽음: {cells}</translation>
</message>
<message>
<source>Line {line} set {name} to {value}.</source>
<translation>{line}번 줄에서 대입: {name} = {value}</translation>
</message>
<message>
<source>Line {line} took {entry} out of {name}.</source>
<translation>{line}번 줄: {name}에서 {entry} 항목을 꺼냈습니다.</translation>
</message>
<message>
<source>Line {line} uses {cell}.</source>
<translation>{line}번 줄이 {cell}에 접근합니다.</translation>
</message>
<message>
<source>Line {line} writes {cell}, and other rows change with it: they are one object, as `[row] * n` makes them. Make each row by itself.</source>
<translation>{line}번 줄이 {cell}에 쓰면 다른 행도 함께 바뀝니다. `[row] * n`으로 만든 행은 모두 같은 객체입니다. 행을 하나씩 따로 만드세요.</translation>
</message>
<message>
<source>Line {line} writes {cell}, which lies outside the board. A bound may be off by one.</source>
<translation>{line}번 줄이 판 밖에 있는 {cell}에 씁니다. 범위 조건이 하나 어긋났을 수 있습니다.</translation>
</message>
<message>
<source>Line {line} wrote it last.</source>
<translation>마지막으로 쓴 곳은 {line}번 줄입니다.</translation>
</message>
<message>
<source>Line {line} wrote many cells of {name} at once.</source>
<translation>{line}번 줄: {name}의 여러 칸에 한꺼번에 썼습니다.</translation>
</message>
<message>
<source>Line {line} wrote {cells}, from {sources}.</source>
<translation>{line}번 줄에서 씀: {cells} (읽은 값: {sources})</translation>
</message>
<message>
<source>Line {line} wrote {cells}.</source>
<translation>{line}번 줄에서 씀: {cells}</translation>
</message>
<message>
<source>Line {line}: {cell}</source>
<translation>{line}번 줄: {cell}</translation>
</message>
<message>
<source>Lines that rule it out</source>
<translation>풀 수 없게 만드는 줄</translation>
</message>
<message>
<source>List the values clockwise from the top left, and from the outside in.</source>
<translation>왼쪽 위에서 시작해 시계 방향으로, 바깥에서 안쪽으로 값을 나열하세요.</translation>
</message>
<message>
<source>Living neighbours</source>
<translation>살아 있는 이웃</translation>
</message>
<message>
<source>Load a problem file (this runs its code)</source>
<translation>문제 파일 불러오기(파일의 코드가 실행됩니다)</translation>
</message>
<message>
<source>Load a problem file…</source>
<translation>문제 파일 불러오기…</translation>
</message>
<message>
<source>Look</source>
<translation>찾기</translation>
</message>
<message>
<source>Looking for a smaller board…</source>
<translation>더 작은 판을 찾는 중…</translation>
</message>
<message>
<source>Looking for indices out of range…</source>
<translation>범위를 벗어난 인덱스를 찾는 중…</translation>
</message>
<message>
<source>Main loop</source>
<translation>주 반복문</translation>
</message>
<message>
<source>Make the moves</source>
<translation>직접 움직이기</translation>
</message>
<message>
<source>Mark</source>
<translation>표시</translation>
</message>
<message>
<source>Mark a cell when it goes in, and not when it comes out.</source>
<translation>방문 표시는 꺼낼 때가 아니라 넣을 때 하세요.</translation>
</message>
<message>
<source>Mark what is unlike a chessboard</source>
<translation>체스판과 다른 칸을 표시한다</translation>
</message>
<message>
<source>Marked so far</source>
<translation>지금까지 표시</translation>
</message>
<message>
<source>Matrices and simulations</source>
<translation>행렬과 시뮬레이션</translation>
</message>
<message>
<source>Meal {n}</source>
<translation>{n}번째 먹이</translation>
</message>
<message>
<source>Melt</source>
<translation>녹기</translation>
</message>
<message>
<source>Memory (MB)</source>
<translation>메모리(MB)</translation>
</message>
<message>
<source>Memory limit exceeded</source>
<translation>메모리 초과</translation>
</message>
<message>
<source>Method</source>
<translation>방법</translation>
</message>
<message>
<source>Middle drag, or Space and drag</source>
<translation>가운데 버튼으로 끌기, 또는 Space를 누른 채 끌기</translation>
</message>
<message>
<source>Mirror in the diagonal</source>
<translation>대각선을 기준으로 뒤집는다</translation>
</message>
<message>
<source>Mirror left and right</source>
<translation>좌우 뒤집기</translation>
</message>
<message>
<source>Mirror top and bottom</source>
<translation>상하 뒤집기</translation>
</message>
<message>
<source>More</source>
<translation>더 보기</translation>
</message>
<message>
<source>More ({n} set)</source>
<translation>더 보기 ({n}개 설정)</translation>
</message>
<message>
<source>More paths lead here than can be counted.</source>
<translation>여기까지 오는 경로는 셀 수 없을 만큼 많습니다.</translation>
</message>
<message>
<source>More variables</source>
<translation>변수 더 보기</translation>
</message>
<message>
<source>Move</source>
<translation>옮기기</translation>
</message>
<message>
<source>Move the cursor</source>
<translation>커서 이동</translation>
</message>
<message>
<source>Move the cursor, then press Enter to finish. Esc cancels.</source>
<translation>커서를 옮긴 뒤 Enter를 눌러 마치세요. Esc를 누르면 취소됩니다.</translation>
</message>
<message>
<source>Move the selection</source>
<translation>선택 영역 옮기기</translation>
</message>
<message>
<source>Move with the arrow keys, or by dragging.</source>
<translation>방향키나 드래그로 움직이세요.</translation>
</message>
<message>
<source>Move {n}</source>
<translation>이동 {n}</translation>
</message>
<message>
<source>Move {n} is {letter}, which is none of L, R, U and D.</source>
<translation>{n}번째 이동이 {letter}인데, L, R, U, D 중 어느 것도 아닙니다.</translation>
</message>
<message>
<source>Move {n} runs into a wall, or off the board.</source>
<translation>{n}번째 이동이 벽에 부딪히거나 판을 벗어납니다.</translation>
</message>
<message>
<source>Move {n} takes this doll.</source>
<translation>{n}번째 이동이 이 인형을 집습니다.</translation>
</message>
<message>
<source>Moves</source>
<translation>이동</translation>
</message>
<message>
<source>Moving populations</source>
<translation>인구 이동</translation>
</message>
<message>
<source>My code</source>
<translation>내 코드</translation>
</message>
<message>
<source>My exercises</source>
<translation>내 연습 문제</translation>
</message>
<message>
<source>Name</source>
<translation>이름</translation>
</message>
<message>
<source>Name a checker…</source>
<translation>채점기 지정…</translation>
</message>
<message>
<source>Name the lines of the input in order, with ; between them.</source>
<translation>입력의 줄을 차례대로 적고, 줄 사이에 ;를 넣으세요.</translation>
</message>
<message>
<source>Neighbours must differ, so the colour of the corner decides every other cell. A square can become just one of these two.</source>
<translation>이웃한 칸은 색이 달라야 하므로, 첫 칸의 색이 나머지를 모두 정합니다. 정사각형은 이 둘 중 하나만 될 수 있습니다.</translation>
</message>
<message>
<source>Neither its row nor its column has a 0, so it stays.</source>
<translation>행에도 열에도 0이 없어 그대로 남습니다.</translation>
</message>
<message>
<source>New board</source>
<translation>새 판</translation>
</message>
<message>
<source>New board…</source>
<translation>새 판…</translation>
</message>
<message>
<source>New clouds</source>
<translation>새 구름</translation>
</message>
<message>
<source>New exercises are kept in {folder}. The others stay where they are.</source>
<translation>새 연습 문제는 {folder}에 둡니다. 기존 것은 그대로 있습니다.</translation>
</message>
<message>
<source>Next case</source>
<translation>다음 케이스</translation>
</message>
<message>
<source>Next equally good answer</source>
<translation>다음 최적해</translation>
</message>
<message>
<source>Next idea</source>
<translation>다음 아이디어</translation>
</message>
<message>
<source>Next step</source>
<translation>다음 단계</translation>
</message>
<message>
<source>Next tab</source>
<translation>다음 탭</translation>
</message>
<message>
<source>Next turn</source>
<translation>다음 턴</translation>
</message>
<message>
<source>Next warning</source>
<translation>다음 경고</translation>
</message>
<message>
<source>No board of {rows} × {cols} could be tried: each was dropped or skipped.</source>
<translation>{rows} × {cols} 판은 모두 제외되거나 건너뛰어 시험하지 못했습니다.</translation>
</message>
<message>
<source>No board was found, so the tables are not lined up with one: {reason}</source>
<translation>판을 찾지 못해 표를 판에 맞추지 않았습니다: {reason}</translation>
</message>
<message>
<source>No border opens any more.</source>
<translation>더는 열리는 국경이 없습니다.</translation>
</message>
<message>
<source>No camera sees this cell.</source>
<translation>어떤 카메라도 이 칸을 보지 못합니다.</translation>
</message>
<message>
<source>No choice leads to an answer.</source>
<translation>어떤 선택으로도 답에 이르지 못합니다.</translation>
</message>
<message>
<source>No code yet</source>
<translation>코드 없음</translation>
</message>
<message>
<source>No difference on the board explains the output, so no line is blamed.</source>
<translation>출력이 틀린 까닭을 판에서 찾지 못해 줄을 짚지 않습니다.</translation>
</message>
<message>
<source>No examples were found in it, so all of it is one input. Examples need their headings, and UTF-8.</source>
<translation>예제를 찾지 못해 전체를 입력 하나로 보았습니다. 예제에는 제목이 있어야 하고 UTF-8이어야 합니다.</translation>
</message>
<message>
<source>No failure found</source>
<translation>반례를 찾지 못함</translation>
</message>
<message>
<source>No failure found so far</source>
<translation>아직 반례를 찾지 못했습니다</translation>
</message>
<message>
<source>No inputs can be made: {reason}</source>
<translation>입력을 만들 수 없습니다: {reason}</translation>
</message>
<message>
<source>No line of this phase wrote it.</source>
<translation>이 구간에서는 그 칸에 쓰지 않았습니다.</translation>
</message>
<message>
<source>No neighbour is dirty.</source>
<translation>더러운 이웃이 없습니다.</translation>
</message>
<message>
<source>No other solution exists</source>
<translation>다른 해는 없다</translation>
</message>
<message>
<source>No output was found for it.</source>
<translation>출력을 찾지 못했습니다.</translation>
</message>
<message>
<source>No path leads to this cell.</source>
<translation>이 칸으로 오는 경로가 없습니다.</translation>
</message>
<message>
<source>No path may cross a puddle.</source>
<translation>웅덩이는 지날 수 없습니다.</translation>
</message>
<message>
<source>No problem: just draw</source>
<translation>문제 없이 그리기</translation>
</message>
<message>
<source>No recovery copy can be kept, so save often: {reason}</source>
<translation>복구용 사본을 만들 수 없으니 자주 저장하세요: {reason}</translation>
</message>
<message>
<source>No simple rule says where the walls belong, so try every three cells. Each try starts from the first board.</source>
<translation>벽을 어디에 세울지 알려 주는 간단한 규칙은 없으니 세 칸의 조합을 모두 해 봅니다. 매번 처음 판에서 시작합니다.</translation>
</message>
<message>
<source>No smaller fish can be reached.</source>
<translation>갈 수 있는 더 작은 물고기가 없습니다.</translation>
</message>
<message>
<source>No square is cheaper.</source>
<translation>이보다 비용이 적은 정사각형은 없습니다.</translation>
</message>
<message>
<source>No table with two or three indices, and no queue of cells, was found in this run.</source>
<translation>이 실행에서 인덱스가 둘 또는 셋인 표나 칸의 큐를 찾지 못했습니다.</translation>
</message>
<message>
<source>No test is a board, so no inputs like them can be made. Give their form, or a generator.</source>
<translation>판인 테스트가 없어서 비슷한 입력을 만들 수 없습니다. 형식이나 생성기를 지정하세요.</translation>
</message>
<message>
<source>No two places are the same.</source>
<translation>위치는 모두 서로 다릅니다.</translation>
</message>
<message>
<source>No way was found in which it differs from the samples.</source>
<translation>예제와 다른 점을 찾지 못했습니다.</translation>
</message>
<message>
<source>No {k} × {k} square starts here: it would run off the board.</source>
<translation>여기서 시작하는 {k} × {k} 정사각형은 판을 벗어납니다.</translation>
</message>
<message>
<source>Noisy chessboard</source>
<translation>잡음 섞인 체스판</translation>
</message>
<message>
<source>None yet</source>
<translation>아직 없음</translation>
</message>
<message>
<source>Not every cell is {symbol}.</source>
<translation>{symbol} 아닌 칸이 하나 이상 있습니다.</translation>
</message>
<message>
<source>Not graded: this is no source in any of {languages}.</source>
<translation>채점하지 않음: {languages} 소스가 아닙니다.</translation>
</message>
<message>
<source>Not proven minimal: both sides are odd, and the board is too large to search in full.</source>
<translation>최소임이 증명되지 않았습니다. 두 변이 모두 홀수이고, 판이 커서 전부 탐색할 수 없습니다.</translation>
</message>
<message>
<source>Not reopened: {reason}</source>
<translation>다시 열지 못했습니다: {reason}</translation>
</message>
<message>
<source>Not saved: {reason}. Your work is still here.</source>
<translation>저장하지 못했습니다: {reason}. 작업 내용은 그대로 남아 있습니다.</translation>
</message>
<message>
<source>Not the same: the answer is {answer}.</source>
<translation>다릅니다. 정답은 {answer}입니다.</translation>
</message>
<message>
<source>Not used, as {id} has no such field: {names}.</source>
<translation>{id} 문제에 없어서 쓰지 않은 값: {names}.</translation>
</message>
<message>
<source>Note the zeroes</source>
<translation>0의 위치 적어 두기</translation>
</message>
<message>
<source>Nothing else lies above a {symbol}.</source>
<translation>{symbol} 칸 위에는 다른 것이 없습니다.</translation>
</message>
<message>
<source>Nothing falls until the whole chain has gone off. Each try starts from the board as it was.</source>
<translation>연쇄 폭발이 모두 끝난 뒤에 떨어집니다. 시도마다 그 전의 판에서 시작합니다.</translation>
</message>
<message>
<source>Nothing in your run pairs with the reference's, so no line is blamed.</source>
<translation>기준 코드와 짝지을 것이 없어 줄을 짚지 않습니다.</translation>
</message>
<message>
<source>Nothing passes through this cell.</source>
<translation>이 칸은 지날 수 없습니다.</translation>
</message>
<message>
<source>Nothing starts here.</source>
<translation>여기서 시작하는 것은 없습니다.</translation>
</message>
<message>
<source>Number of islands</source>
<translation>섬의 개수</translation>
</message>
<message>
<source>Number {n} of {line}</source>
<translation>{line}의 {n}번째 수</translation>
</message>
<message>
<source>Numbers</source>
<translation>정수</translation>
</message>
<message>
<source>Numbers 1…n²</source>
<translation>정수 1…n²</translation>
</message>
<message>
<source>Numbers cannot be pasted on a board of symbols. Change its cells to numbers first.</source>
<translation>기호 판에는 정수를 붙여넣을 수 없습니다. 먼저 칸 종류를 정수로 바꾸세요.</translation>
</message>
<message>
<source>On line {n}, yours has {yours} where {expected} is expected.</source>
<translation>{n:첫 번째|#번째} 줄에서 {expected} 자리에 내 출력은 {yours}입니다.</translation>
</message>
<message>
<source>On so small a board, the cause is often endless recursion or a queue that never empties.</source>
<translation>이렇게 작은 판이라면 끝나지 않는 재귀나 비워지지 않는 큐가 원인일 때가 많습니다.</translation>
</message>
<message>
<source>On the first day it is in group {n}.</source>
<translation>첫날 {n}번 연합에 속합니다.</translation>
</message>
<message>
<source>Once you know which lines get an odd number of presses, each stone says whether its cell is pressed. Try such guesses, and keep those that come true.</source>
<translation>어느 줄이 홀수 번 눌리는지 알면, 각 칸을 누를지는 그 칸의 돌이 정해 줍니다. 이런 가정을 해 보고, 실제로 맞는 것만 남깁니다.</translation>
</message>
<message>
<source>One count gives both chessboards</source>
<translation>한 번 세면 두 체스판을 다 안다</translation>
</message>
<message>
<source>One cross for each black stone</source>
<translation>검은 돌마다 십자 하나</translation>
</message>
<message>
<source>One more step</source>
<translation>한 칸 더</translation>
</message>
<message>
<source>One of the paths</source>
<translation>경로 하나</translation>
</message>
<message>
<source>One of the three new walls goes here.</source>
<translation>새 벽 셋 중 하나를 여기에 세웁니다.</translation>
</message>
<message>
<source>One path that spells the whole word is enough. If every start has been tried in vain, there is none.</source>
<translation>단어 전체를 만드는 경로 하나면 충분합니다. 모든 시작 칸에서 실패했다면 그런 경로는 없습니다.</translation>
</message>
<message>
<source>One starts here ({numbers}).</source>
<translation>여기서 시작합니다({numbers}).</translation>
</message>
<message>
<source>Only boards of up to {most:,} cells are replayed.</source>
<translation>{most:,}칸 이하의 판만 재생합니다.</translation>
</message>
<message>
<source>Only the red marble drops, after {n} {n:tilt|tilts}.</source>
<translation>{n}번 기울여 빨간 구슬만 빠졌습니다.</translation>
</message>
<message>
<source>Only the reference's output is compared.</source>
<translation>기준 코드는 출력만 비교합니다.</translation>
</message>
<message>
<source>Only {languages} can be replayed.</source>
<translation>{languages}만 재생할 수 있습니다.</translation>
</message>
<message>
<source>Only {n} is odd</source>
<translation>홀수는 {n}뿐</translation>
</message>
<message>
<source>Open</source>
<translation>열기</translation>
</message>
<message>
<source>Open a folder of tests</source>
<translation>테스트 폴더 열기</translation>
</message>
<message>
<source>Open a folder of tests…</source>
<translation>테스트 폴더 열기…</translation>
</message>
<message>
<source>Open boards</source>
<translation>열린 판</translation>
</message>
<message>
<source>Open calls</source>
<translation>진행 중인 호출</translation>
</message>
<message>
<source>Open it as a board</source>
<translation>새 판으로 열기</translation>
</message>
<message>
<source>Open my code</source>
<translation>내 코드 열기</translation>
</message>
<message>
<source>Open or paste your code first.</source>
<translation>먼저 코드를 열거나 붙여 넣으세요.</translation>
</message>
<message>
<source>Open recent</source>
<translation>최근 파일 열기</translation>
</message>
<message>
<source>Open the clipboard as a board</source>
<translation>클립보드를 판으로 열기</translation>
</message>
<message>
<source>Open this problem's example</source>
<translation>이 문제의 예제 열기</translation>
</message>
<message>
<source>Opening</source>
<translation>여는 중</translation>
</message>
<message>
<source>Open…</source>
<translation>열기…</translation>
</message>
<message>
<source>Order and repeats do not matter</source>
<translation>순서와 반복은 상관없다</translation>
</message>
<message>
<source>Other symbols</source>
<translation>다른 기호</translation>
</message>
<message>
<source>Others</source>
<translation>기타</translation>
</message>
<message>
<source>Overlays</source>
<translation>표시 항목</translation>
</message>
<message>
<source>PDF page</source>
<translation>PDF 문서</translation>
</message>
<message>
<source>PNG image</source>
<translation>PNG 이미지</translation>
</message>
<message>
<source>Pad to {rows} × {cols}</source>
<translation>{rows} × {cols} 크기로 늘리기</translation>
</message>
<message>
<source>Pages</source>
<translation>페이지</translation>
</message>
<message>
<source>Paint</source>
<translation>칠하기</translation>
</message>
<message>
<source>Paint on the board, or paste a sample input with {keys}.</source>
<translation>판을 칠하거나, {keys} 키로 예제 입력을 붙여넣으세요.</translation>
</message>
<message>
<source>Paint to run it again, or go back through the run.</source>
<translation>판을 칠하면 다시 실행합니다. 실행 과정을 되감아 볼 수도 있습니다.</translation>
</message>
<message>
<source>Paint with</source>
<translation>칠할 값</translation>
</message>
<message>
<source>Paint, or erase</source>
<translation>칠하기 또는 지우기</translation>
</message>
<message>
<source>Painted cells that share a side form a picture. Count the pictures, and the cells of the largest.</source>
<translation>변을 맞댄 색칠된 칸은 한 그림입니다. 그림의 수와 가장 큰 그림의 넓이를 구하세요.</translation>
</message>
<message>
<source>Painted squares are taken to be blocked. The judge's boards have none.</source>
<translation>칠한 칸은 막힌 칸으로 봅니다. 채점 입력에는 그런 칸이 없습니다.</translation>
</message>
<message>
<source>Pan</source>
<translation>화면 이동</translation>
</message>
<message>
<source>Paper in ninths</source>
<translation>종이의 개수</translation>
</message>
<message>
<source>Paste</source>
<translation>붙여넣기</translation>
</message>
<message>
<source>Paste examples</source>
<translation>예제 붙여넣기</translation>
</message>
<message>
<source>Paste your code here, or open its file.
{languages}</source>
<translation>여기에 코드를 붙여 넣거나 파일을 여세요.
{languages}</translation>
</message>
<message>
<source>Pasted board</source>
<translation>붙여넣은 판</translation>
</message>
<message>
<source>Pasted board {n}</source>
<translation>붙여넣은 판 {n}</translation>
</message>
<message>
<source>Pasted code</source>
<translation>붙여 넣은 코드</translation>
</message>
<message>
<source>Paths downhill</source>
<translation>내리막 길</translation>
</message>
<message>
<source>Pencil</source>
<translation>연필</translation>
</message>
<message>
<source>Pictures</source>
<translation>그림</translation>
</message>
<message>
<source>Pieces ({colour})</source>
<translation>{colour} 조각</translation>
</message>
<message>
<source>Places are legal whether the row or the column comes first, as the samples allow both.</source>
<translation>예제로는 알 수 없어, 행이 먼저든 열이 먼저든 올바른 입력만 만듭니다.</translation>
</message>
<message>
<source>Places are legal whether they count from 0 or from 1, as the samples allow both.</source>
<translation>예제로는 알 수 없어, 위치를 0부터 세든 1부터 세든 올바른 입력만 만듭니다.</translation>
</message>
<message>
<source>Play</source>
<translation>직접 해 보기</translation>
</message>
<message>
<source>Play or pause the steps</source>
<translation>단계 재생 또는 일시 정지</translation>
</message>
<message>
<source>Point at a cell to see what it means for the answer.</source>
<translation>칸을 가리키면 정답과 어떤 관계인지 알려 줍니다.</translation>
</message>
<message>
<source>Point at a cell…</source>
<translation>칸 가리키기…</translation>
</message>
<message>
<source>Press cells yourself</source>
<translation>직접 눌러 보기</translation>
</message>
<message>
<source>Press each marked cell once, in any order. The board may look worse on the way, but it ends white.</source>
<translation>표시한 칸을 아무 순서로나 한 번씩 누릅니다. 도중에는 더 어지러워 보여도 끝에는 모두 흰색이 됩니다.</translation>
</message>
<message>
<source>Press every cell of one cross, once each. With even sides, each stone but the centre is flipped an even number of times, and so ends as it began.</source>
<translation>십자 하나의 모든 칸을 한 번씩 눌러 봅니다. 두 변이 짝수이면 중심이 아닌 돌은 짝수 번 뒤집혀 처음 색으로 돌아옵니다.</translation>
</message>
<message>
<source>Press on the board</source>
<translation>판에서 모두 누르기</translation>
</message>
<message>
<source>Press the marked cells</source>
<translation>표시한 칸을 누른다</translation>
</message>
<message>
<source>Press {n} of {total}: row {row:@}, column {col:@}.</source>
<translation>{total}번 중 {n:첫 |#}번째: {row:@}행 {col:@}열을 누릅니다.</translation>
</message>
<message>
<source>Pressing A flips every stone of its cross.</source>
<translation>A를 누르면 그 십자의 돌이 모두 뒤집힙니다.</translation>
</message>
<message>
<source>Pressing the cross of every black stone clears the board, but presses many cells again and again. To see how often, first count the black stones of each row and column.</source>
<translation>검은 돌마다 십자를 누르면 모두 흰색이 되지만, 같은 칸을 여러 번 누르게 됩니다. 몇 번인지 알기 위해 먼저 행과 열마다 검은 돌을 셉니다.</translation>
</message>
<message>
<source>Preview</source>
<translation>미리 보기</translation>
</message>
<message>
<source>Previous case</source>
<translation>이전 케이스</translation>
</message>
<message>
<source>Previous equally good answer</source>
<translation>이전 최적해</translation>
</message>
<message>
<source>Previous idea</source>
<translation>이전 아이디어</translation>
</message>
<message>
<source>Previous step</source>
<translation>이전 단계</translation>
</message>
<message>
<source>Previous tab</source>
<translation>이전 탭</translation>
</message>
<message>
<source>Previous turn</source>
<translation>이전 턴</translation>
</message>
<message>
<source>Previous warning</source>
<translation>이전 경고</translation>
</message>
<message>
<source>Printed, and not judged</source>
<translation>디버그 출력 (채점하지 않음)</translation>
</message>
<message>
<source>Printed:</source>
<translation>출력:</translation>
</message>
<message>
<source>Problem</source>
<translation>문제</translation>
</message>
<message>
<source>Problems</source>
<translation>문제 목록</translation>
</message>
<message>
<source>Problems that suit this board</source>
<translation>이 판에 맞는 문제</translation>
</message>
<message>
<source>Progress</source>
<translation>진행 상황</translation>
</message>
<message>
<source>Push</source>
<translation>밀기</translation>
</message>
<message>
<source>Quadtree compression</source>
<translation>쿼드트리 압축</translation>
</message>
<message>
<source>Query {n}</source>
<translation>쿼리 {n}</translation>
</message>
<message>
<source>Queue</source>
<translation>큐</translation>
</message>
<message>
<source>Quit</source>
<translation>끝내기</translation>
</message>
<message>
<source>Rain</source>
<translation>비</translation>
</message>
<message>
<source>Rain clouds</source>
<translation>비구름</translation>
</message>
<message>
<source>Rain covers every cell that is no higher than the water. Find the most dry regions that any level leaves.</source>
<translation>수위 이하인 칸은 물에 잠깁니다. 모든 수위 중에서 잠기지 않은 영역의 최대 개수를 구하세요.</translation>
</message>
<message>
<source>Random</source>
<translation>무작위</translation>
</message>
<message>
<source>Random presses</source>
<translation>무작위로 누르기</translation>
</message>
<message>
<source>Random quadtree</source>
<translation>무작위 쿼드트리</translation>
</message>
<message>
<source>Read as a board of the symbols {symbols}.</source>
<translation>다음 기호로 된 판으로 읽었습니다: {symbols}.</translation>
</message>
<message>
<source>Read every line as a row. If these are stacked layers (3-D), that is wrong.</source>
<translation>모든 줄을 행으로 읽었습니다. 층으로 쌓인 3차원 입력이라면 잘못 읽은 것입니다.</translation>
</message>
<message>
<source>Read it as CP949</source>
<translation>CP949로 읽기</translation>
</message>
<message>
<source>Read off the answer</source>
<translation>답 읽기</translation>
</message>
<message>
<source>Read only the first of {n} code blocks.</source>
<translation>코드 블록 {n}개 중 첫 번째만 읽었습니다.</translation>
</message>
<message>
<source>Read only the first of {n} tables.</source>
<translation>표 {n}개 중 첫 번째만 읽었습니다.</translation>
</message>
<message>
<source>Read the inputs of {n} examples as cases, and skipped the rest.</source>
<translation>예제 {n}개의 입력을 케이스로 읽고, 나머지는 건너뛰었습니다.</translation>
</message>
<message>
<source>Read the rows above and below blank line {line} as one board.</source>
<translation>빈 줄({line}번째 줄) 위아래의 행을 한 판으로 읽었습니다.</translation>
</message>
<message>
<source>Read the same text by this form</source>
<translation>같은 텍스트를 이 형식으로 다시 읽기</translation>
</message>
<message>
<source>Read the whole outline before writing any of it. Otherwise a corner's number is lost.</source>
<translation>테두리를 모두 읽은 뒤에 씁니다. 그러지 않으면 모서리의 수를 잃습니다.</translation>
</message>
<message>
<source>Read the {rows} × {cols} cells that are written, though another size is declared.</source>
<translation>선언된 크기와 다르지만, 적혀 있는 {rows} × {cols}칸을 읽었습니다.</translation>
</message>
<message>
<source>Read {symbol} as {value}.</source>
<translation>{symbol} 기호를 값 {value}(으)로 읽었습니다.</translation>
</message>
<message>
<source>Read {way}.</source>
<translation>읽은 부분: {way}.</translation>
</message>
<message>
<source>Read {zero} as 0 and {one} as 1.</source>
<translation>{zero} 기호를 0으로, {one} 기호를 1로 읽었습니다.</translation>
</message>
<message>
<source>Reads</source>
<translation>읽기</translation>
</message>
<message>
<source>Recovered unsaved code of “{name}” from the last run.</source>
<translation>지난 실행에서 저장하지 않은 “{name}”의 코드를 복구했습니다.</translation>
</message>
<message>
<source>Recovered {n} unsaved {n:board|boards} from the last run.</source>
<translation>지난 실행에서 저장하지 않은 판 {n}개를 복구했습니다.</translation>
</message>
<message>
<source>Rectangle</source>
<translation>사각형</translation>
</message>
<message>
<source>Rectangle {number} of {n}.</source>
<translation>직사각형 {n}개 중 {number}번째입니다.</translation>
</message>
<message>
<source>Red and green alike</source>
<translation>적록색약</translation>
</message>
<message>
<source>Redo</source>
<translation>다시 실행</translation>
</message>
<message>
<source>Redo: {edit}</source>
<translation>다시 실행: {edit}</translation>
</message>
<message>
<source>Reference</source>
<translation>기준 코드</translation>
</message>
<message>
<source>Reference: {name}</source>
<translation>기준 코드: {name}</translation>
</message>
<message>
<source>Regions</source>
<translation>영역</translation>
</message>
<message>
<source>Reload</source>
<translation>다시 불러오기</translation>
</message>
<message>
<source>Remove case</source>
<translation>케이스 삭제</translation>
</message>
<message>
<source>Remove the selected entries</source>
<translation>선택한 항목 삭제</translation>
</message>
<message>
<source>Rename tab</source>
<translation>탭 이름 바꾸기</translation>
</message>
<message>
<source>Rename tab…</source>
<translation>탭 이름 바꾸기…</translation>
</message>
<message>
<source>Rename the exercise</source>
<translation>연습 문제 이름 바꾸기</translation>
</message>
<message>
<source>Rename the exercise…</source>
<translation>연습 문제 이름 바꾸기…</translation>
</message>
<message>
<source>Repaint the board</source>
<translation>판에 다시 칠하기</translation>
</message>
<message>
<source>Replace the code with the clipboard's</source>
<translation>코드를 클립보드의 내용으로 바꿉니다</translation>
</message>
<message>
<source>Reset</source>
<translation>초기화</translation>
</message>
<message>
<source>Resize</source>
<translation>크기 변경</translation>
</message>
<message>
<source>Resize…</source>
<translation>크기 변경…</translation>
</message>
<message>
<source>Reverse each column</source>
<translation>열마다 거꾸로 놓는다</translation>
</message>
<message>
<source>Reverse each row</source>
<translation>행마다 거꾸로 놓는다</translation>
</message>
<message>
<source>Right</source>
<translation>오른쪽</translation>
</message>
<message>
<source>Right on this board</source>
<translation>이 판에서는 맞았습니다</translation>
</message>
<message>
<source>Right on this input</source>
<translation>이 입력에서는 맞았습니다</translation>
</message>
<message>
<source>Right.</source>
<translation>맞았습니다.</translation>
</message>
<message>
<source>Ring by ring</source>
<translation>테두리마다 반복한다</translation>
</message>
<message>
<source>Rings</source>
<translation>테두리</translation>
</message>
<message>
<source>Ripening tomatoes</source>
<translation>토마토</translation>
</message>
<message>
<source>Rising water splits some regions and drowns others, so the count goes up and down. That is why every level is tried.</source>
<translation>물이 차오르면 갈라지는 영역도 잠기는 영역도 있어 개수가 오르내립니다. 그래서 모든 수위를 해 봅니다.</translation>
</message>
<message>
<source>Roll</source>
<translation>굴리기</translation>
</message>
<message>
<source>Rolling a die</source>
<translation>주사위 굴리기</translation>
</message>
<message>
<source>Rotate in place</source>
<translation>제자리 회전</translation>
</message>
<message>
<source>Rotate left</source>
<translation>왼쪽으로 회전</translation>
</message>
<message>
<source>Rotate right</source>
<translation>오른쪽으로 회전</translation>
</message>
<message>
<source>Rotting oranges</source>
<translation>썩는 오렌지</translation>
</message>
<message>
<source>Round {n}</source>
<translation>{n}라운드</translation>
</message>
<message>
<source>Row</source>
<translation>행</translation>
</message>
<message>
<source>Row and column flips</source>
<translation>행과 열 뒤집기</translation>
</message>
<message>
<source>Row {row:@} has {n} black {n:stone|stones}.</source>
<translation>{row:@}행에는 검은 돌이 {n}개 있습니다.</translation>
</message>
<message>
<source>Row {row:@}, column {col:@}: yours is {yours}, expected {expected}.</source>
<translation>{row:@}행 {col:@}열: 내 출력 {yours}, 정답 {expected}.</translation>
</message>
<message>
<source>Row {row:@}, column {col:@}: {value}</source>
<translation>{row:@}행 {col:@}열: {value}</translation>
</message>
<message>
<source>Rows</source>
<translation>행 수</translation>
</message>
<message>
<source>Rows and columns</source>
<translation>행과 열</translation>
</message>
<message>
<source>Rows and columns are sorted.</source>
<translation>각 행과 열이 오름차순입니다.</translation>
</message>
<message>
<source>Rule</source>
<translation>규칙</translation>
</message>
<message>
<source>Rulers</source>
<translation>행·열 번호</translation>
</message>
<message>
<source>Rules for inputs</source>
<translation>입력 규칙</translation>
</message>
<message>
<source>Run</source>
<translation>실행</translation>
</message>
<message>
<source>Run my code and its tests</source>
<translation>내 코드와 테스트 실행</translation>
</message>
<message>
<source>Run the tests</source>
<translation>테스트 실행</translation>
</message>
<message>
<source>Run these programs?</source>
<translation>이 프로그램들을 실행할까요?</translation>
</message>
<message>
<source>Run your code to watch it on this board.</source>
<translation>코드를 실행하면 이 판에서 과정을 볼 수 있습니다.</translation>
</message>
<message>
<source>Running the tests…</source>
<translation>테스트 실행 중…</translation>
</message>
<message>
<source>Running…</source>
<translation>실행 중…</translation>
</message>
<message>
<source>Runtime error</source>
<translation>런타임 에러</translation>
</message>
<message>
<source>SVG drawing</source>
<translation>SVG 그림</translation>
</message>
<message>
<source>Safe cells</source>
<translation>안전한 칸</translation>
</message>
<message>
<source>Sand lost from each cell</source>
<translation>칸마다 잃은 모래</translation>
</message>
<message>
<source>Save</source>
<translation>저장</translation>
</message>
<message>
<source>Save as</source>
<translation>다른 이름으로 저장</translation>
</message>
<message>
<source>Save as UTF-8</source>
<translation>UTF-8로 저장</translation>
</message>
<message>
<source>Save as…</source>
<translation>다른 이름으로 저장…</translation>
</message>
<message>
<source>Save everything</source>
<translation>모두 포함해 저장</translation>
</message>
<message>
<source>Save it so</source>
<translation>그렇게 저장</translation>
</message>
<message>
<source>Save the board as</source>
<translation>판을 다른 이름으로 저장</translation>
</message>
<message>
<source>Save the changes to {name}?</source>
<translation>{name}의 변경 내용을 저장할까요?</translation>
</message>
<message>
<source>Saved. This problem's judge would write the cells as {symbols}.</source>
<translation>저장했습니다. 이 문제의 채점기는 칸을 {symbols}(으)로 적습니다.</translation>
</message>
<message>
<source>Saving</source>
<translation>저장 중</translation>
</message>
<message>
<source>Scale</source>
<translation>배율</translation>
</message>
<message>
<source>Scan, and flood each region</source>
<translation>훑으면서 영역마다 탐색하기</translation>
</message>
<message>
<source>Scatter</source>
<translation>흩뿌리기</translation>
</message>
<message>
<source>Search again whenever the code is saved</source>
<translation>코드를 저장할 때마다 다시 찾기</translation>
</message>
<message>
<source>Search by name or number</source>
<translation>이름이나 번호로 찾기</translation>
</message>
<message>
<source>Search for (s)</source>
<translation>탐색 시간(초)</translation>
</message>
<message>
<source>Searching: {n} {n:input|inputs} passed</source>
<translation>탐색 중: 입력 {n}개 통과</translation>
</message>
<message>
<source>Second {n}</source>
<translation>{n}초</translation>
</message>
<message>
<source>Seconds</source>
<translation>걸린 시간</translation>
</message>
<message>
<source>Seed</source>
<translation>시드</translation>
</message>
<message>
<source>Select</source>
<translation>선택</translation>
</message>
<message>
<source>Select all</source>
<translation>모두 선택</translation>
</message>
<message>
<source>Selection</source>
<translation>선택 영역</translation>
</message>
<message>
<source>Set a cell</source>
<translation>칸에 값 입력</translation>
</message>
<message>
<source>Shift and arrows</source>
<translation>Shift와 방향키</translation>
</message>
<message>
<source>Shoot</source>
<translation>쏘기</translation>
</message>
<message>
<source>Shortest paths</source>
<translation>최단 경로</translation>
</message>
<message>
<source>Shot {n} breaks this brick.</source>
<translation>{n}번째 구슬이 이 벽돌을 깹니다.</translation>
</message>
<message>
<source>Show</source>
<translation>보기</translation>
</message>
<message>
<source>Show its folder</source>
<translation>폴더 열기</translation>
</message>
<message>
<source>Show the answer</source>
<translation>정답 보기</translation>
</message>
<message>
<source>Show the folder of my exercises</source>
<translation>내 연습 문제 폴더 열기</translation>
</message>
<message>
<source>Show the reference's board beside yours</source>
<translation>기준 코드의 판을 옆에 보기</translation>
</message>
<message>
<source>Show the tree of calls beside the board</source>
<translation>호출 트리를 판 옆에 보기</translation>
</message>
<message>
<source>Show whichever table and layer the program is writing to</source>
<translation>프로그램이 쓰고 있는 표와 층을 보여 줍니다</translation>
</message>
<message>
<source>Shrinking ran out of time, so a smaller board may fail too.</source>
<translation>줄이는 도중 시간이 다 되어, 더 작은 반례가 있을 수 있습니다.</translation>
</message>
<message>
<source>Shrinking was stopped, so a smaller board may fail too.</source>
<translation>줄이기를 중지했으므로 더 작은 판에서도 틀릴 수 있습니다.</translation>
</message>
<message>
<source>Shrinking: {n} {n:cell|cells}</source>
<translation>줄이는 중: {n}칸</translation>
</message>
<message>
<source>Shrunk to {size}.</source>
<translation>줄인 크기: {size}.</translation>
</message>
<message>
<source>Sides from</source>
<translation>변의 길이: 최소</translation>
</message>
<message>
<source>Skipped line {line}, {text}.</source>
<translation>{line:첫 |#}번째 줄을 건너뛰었습니다: {text}.</translation>
</message>
<message>
<source>Skipped the code fence, and any text outside it.</source>
<translation>코드 블록 표시와 그 바깥의 글을 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped the header row and the index column.</source>
<translation>머리글 행과 인덱스 열을 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped the header row, {text}.</source>
<translation>머리글 행을 건너뛰었습니다: {text}.</translation>
</message>
<message>
<source>Skipped the lines of the table, and any text outside it.</source>
<translation>표의 선과 표 밖의 글을 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped the sample's output, from line {line} on.</source>
<translation>{line}번째 줄부터의 예제 출력은 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped the text around the array.</source>
<translation>배열 앞뒤의 글을 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped the text around the input.</source>
<translation>입력 앞뒤의 글은 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped the text on lines {first}–{last}.</source>
<translation>{first}–{last}번째 줄의 글을 건너뛰었습니다.</translation>
</message>
<message>
<source>Skipped {n} lines of text; the first is line {line}.</source>
<translation>글 {n}줄을 건너뛰었습니다. 첫 줄은 {line}번째 줄입니다.</translation>
</message>
<message>
<source>Slowness and deep recursion show only on larger boards: raise the sides.</source>
<translation>느린 코드와 깊은 재귀는 큰 판에서만 드러납니다. 변의 길이를 늘려 보세요.</translation>
</message>
<message>
<source>Snake</source>
<translation>뱀</translation>
</message>
<message>
<source>So it dies.</source>
<translation>그래서 죽습니다.</translation>
</message>
<message>
<source>So it is born.</source>
<translation>그래서 태어납니다.</translation>
</message>
<message>
<source>Solid</source>
<translation>단색</translation>
</message>
<message>
<source>Solutions</source>
<translation>해의 수</translation>
</message>
<message>
<source>Solve again</source>
<translation>다시 풀기</translation>
</message>
<message>
<source>Solving</source>
<translation>푸는 중</translation>
</message>
<message>
<source>Something went wrong inside Gridwright. Your boards are still open, and can be saved.</source>
<translation>Gridwright 내부에서 오류가 생겼습니다. 판은 그대로 열려 있고 저장할 수 있습니다.</translation>
</message>
<message>
<source>Source code</source>
<translation>소스 코드</translation>
</message>
<message>
<source>Speed</source>
<translation>속도</translation>
</message>
<message>
<source>Spiral order</source>
<translation>나선 순서</translation>
</message>
<message>
<source>Spread</source>
<translation>확산</translation>
</message>
<message>
<source>Spread one move at a time</source>
<translation>한 칸씩 퍼져 나가기</translation>
</message>
<message>
<source>Spreading only moves dust, so all that is lost has gone into the purifier. Its two −1 cells are no dust.</source>
<translation>확산은 먼지를 옮길 뿐이므로 줄어든 양은 모두 공기청정기에 들어간 것입니다. −1 두 칸은 먼지가 아닙니다.</translation>
</message>
<message>
<source>Spreadsheet cells</source>
<translation>스프레드시트 셀</translation>
</message>
<message>
<source>Square</source>
<translation>위치</translation>
</message>
<message>
<source>Square side K</source>
<translation>한 변의 길이 K</translation>
</message>
<message>
<source>Squares cut</source>
<translation>자른 횟수</translation>
</message>
<message>
<source>Squares may overlap. So mark them all before any is cleared.</source>
<translation>정사각형은 겹칠 수 있습니다. 그래서 지우기 전에 모두 표시합니다.</translation>
</message>
<message>
<source>Start a cycle from each cell of a ring's top edge, except the last. That corner belongs to the first cycle, and would be turned twice.</source>
<translation>테두리 윗변의 칸마다 사이클을 시작하되, 마지막 칸은 뺍니다. 그 칸은 첫 사이클에 속하므로 두 번 돌게 됩니다.</translation>
</message>
<message>
<source>Start the queue</source>
<translation>큐 시작하기</translation>
</message>
<message>
<source>Step</source>
<translation>단계</translation>
</message>
<message>
<source>Step by</source>
<translation>이동 단위</translation>
</message>
<message>
<source>Step {n}</source>
<translation>{n}번째 걸음</translation>
</message>
<message>
<source>Step {n} of {total}</source>
<translation>{total}단계 중 {n}단계</translation>
</message>
<message>
<source>Steps</source>
<translation>단계</translation>
</message>
<message>
<source>Steps a second</source>
<translation>초당 단계 수</translation>
</message>
<message>
<source>Stop</source>
<translation>중지</translation>
</message>
<message>
<source>Stop before the last cell</source>
<translation>마지막 칸 앞에서 멈춘다</translation>
</message>
<message>
<source>Stripes</source>
<translation>줄무늬</translation>
</message>
<message>
<source>Sums of rectangles</source>
<translation>구간 합 구하기</translation>
</message>
<message>
<source>Swap {a} at ({row:@}, {col:@}) with {b} at ({other_row:@}, {other_col:@}).</source>
<translation>({row:@}, {col:@})의 {a} ↔ ({other_row:@}, {other_col:@})의 {b}: 두 값을 맞바꿉니다.</translation>
</message>
<message>
<source>Swapping each cell with its mirror image turns every row into a column. Visit only the cells above the diagonal, or each pair would be swapped back.</source>
<translation>각 칸을 대각선 건너편 칸과 바꾸면 모든 행이 열이 됩니다. 대각선 위쪽 칸만 방문해야 같은 쌍을 도로 바꾸지 않습니다.</translation>
</message>
<message>
<source>Swim and eat</source>
<translation>이동과 잡아먹기</translation>
</message>
<message>
<source>Switch between counting rows and columns from 1 and from 0</source>
<translation>행과 열을 1부터 셀지 0부터 셀지 바꿉니다</translation>
</message>
<message>
<source>Symbols</source>
<translation>기호</translation>
</message>
<message>
<source>Symbols cannot be pasted on a board of numbers.</source>
<translation>정수 판에는 기호를 붙여넣을 수 없습니다.</translation>
</message>
<message>
<source>Table on the board</source>
<translation>판에 표시할 표</translation>
</message>
<message>
<source>Tables</source>
<translation>표 채우기</translation>
</message>
<message>
<source>Take the file's</source>
<translation>파일 내용 가져오기</translation>
</message>
<message>
<source>Take the sum up to the rectangle's far corner, less what lies above it and what lies to its left. The part that is both was taken off twice, so add it back.</source>
<translation>직사각형의 끝 모서리까지의 합에서 위쪽과 왼쪽을 뺍니다. 둘이 겹치는 부분은 두 번 뺐으므로 다시 더합니다.</translation>
</message>
<message>
<source>Take this output</source>
<translation>이 출력으로 바꾸기</translation>
</message>
<message>
<source>Take up the last exercise's code</source>
<translation>직전 연습 문제의 코드 가져오기</translation>
</message>
<message>
<source>Take {cell} from the queue. It has {n} new {n:neighbour|neighbours}.</source>
<translation>큐에서 {cell} 칸을 꺼냅니다. 새 이웃은 {n}개입니다.</translation>
</message>
<message>
<source>Take {value}.</source>
<translation>꺼낸 값: {value}.</translation>
</message>
<message>
<source>Take {value}. Ahead is the edge, or a cell that is taken, so turn right.</source>
<translation>꺼낸 값: {value}. 앞이 가장자리이거나 이미 꺼낸 칸이므로 오른쪽으로 돕니다.</translation>
</message>
<message>
<source>Test</source>
<translation>테스트</translation>
</message>
<message>
<source>Test whether a cell is marked before it goes in.</source>
<translation>넣기 전에 이미 방문한 칸인지 확인하세요.</translation>
</message>
<message>
<source>Tests</source>
<translation>테스트</translation>
</message>
<message>
<source>Text that is no number was read as one.</source>
<translation>숫자가 아닌 문자열을 숫자로 읽었습니다.</translation>
</message>
<message>
<source>That case passes alone, and fails only after the earlier ones: reset what they leave behind.</source>
<translation>이 케이스는 따로 주면 맞고 앞 케이스 뒤에서만 틀립니다. 앞 케이스가 남긴 값을 초기화하세요.</translation>
</message>
<message>
<source>That does not read as a board yet: {reason}</source>
<translation>아직 판으로 읽을 수 없습니다: {reason}</translation>
</message>
<message>
<source>That is evidence, not proof.</source>
<translation>정답임을 보장하지는 않습니다.</translation>
</message>
<message>
<source>That is {gap} more than the best, {best}.</source>
<translation>최소 비용 {best}보다 {gap}만큼 많습니다.</translation>
</message>
<message>
<source>The Game of Life</source>
<translation>라이프 게임</translation>
</message>
<message>
<source>The angler stands left of the first column.</source>
<translation>낚시꾼은 첫 열의 왼쪽에 서 있습니다.</translation>
</message>
<message>
<source>The answer</source>
<translation>정답</translation>
</message>
<message>
<source>The answer has {right} here, and so has yours.</source>
<translation>이 칸의 정답은 {right}이고, 내 답도 같습니다.</translation>
</message>
<message>
<source>The answer has {right} here, and yours has {yours}.</source>
<translation>이 칸의 정답은 {right}인데, 내 답은 {yours}입니다.</translation>
</message>
<message>
<source>The baby shark</source>
<translation>아기 상어</translation>
</message>
<message>
<source>The basket is a stack. Two of a kind on top vanish, and the doll below may match the next.</source>
<translation>바구니는 스택입니다. 맨 위의 같은 인형 둘이 사라지면, 그 아래 인형이 다음 것과 짝이 될 수 있습니다.</translation>
</message>
<message>
<source>The best choices</source>
<translation>가장 좋은 선택</translation>
</message>
<message>
<source>The blue marble drops, so this has failed.</source>
<translation>파란 구슬이 빠졌으므로 실패입니다.</translation>
</message>
<message>
<source>The blue marble is here after tilt {n}.</source>
<translation>{n}번 기울인 뒤 파란 구슬이 여기 있습니다.</translation>
</message>
<message>
<source>The blue marble's route</source>
<translation>파란 구슬의 경로</translation>
</message>
<message>
<source>The board agrees with the reference's.</source>
<translation>판이 기준 코드와 같습니다.</translation>
</message>
<message>
<source>The board is its own mirror image about the diagonal.</source>
<translation>판은 대각선에 대해 대칭입니다.</translation>
</message>
<message>
<source>The board is large, so each square here is the average of {n} × {n} cells.</source>
<translation>판이 커서, 여기의 한 칸은 {n} × {n}칸의 평균입니다.</translation>
</message>
<message>
<source>The board is square.</source>
<translation>판은 정사각형입니다.</translation>
</message>
<message>
<source>The board is white after {n} {n:press|presses}.</source>
<translation>{n}번 누르면 판이 모두 흰색이 됩니다.</translation>
</message>
<message>
<source>The board is white. The answer is {n}.</source>
<translation>판이 모두 흰색이 되었습니다. 정답은 {n}입니다.</translation>
</message>
<message>
<source>The board is {rows} × {cols}.</source>
<translation>판은 {rows} × {cols}입니다.</translation>
</message>
<message>
<source>The board needs exactly one {symbol}, and has {n}.</source>
<translation>판에 {symbol} 칸이 정확히 하나 있어야 하는데, {n}개 있습니다.</translation>
</message>
<message>
<source>The board wraps round both ways. A distance may be more than its side.</source>
<translation>판은 위아래와 좌우가 이어져 있습니다. 거리는 한 변보다 클 수 있습니다.</translation>
</message>
<message>
<source>The boards agree, but {name} differs in turn {turn}.</source>
<translation>판은 같지만 {turn}턴에서 {name} 값이 다릅니다.</translation>
</message>
<message>
<source>The bottom left cell is {symbol}.</source>
<translation>왼쪽 아래 칸은 {symbol}입니다.</translation>
</message>
<message>
<source>The bottom right cell is {symbol}.</source>
<translation>오른쪽 아래 칸은 {symbol}입니다.</translation>
</message>
<message>
<source>The calls that cut nothing are the leaves of the tree, and each is one piece. A single cell always has one colour, so the cutting must end.</source>
<translation>더 자르지 않는 호출이 트리의 잎이고, 잎 하나가 조각 하나입니다. 한 칸은 언제나 한 색이므로 자르기는 반드시 끝납니다.</translation>
</message>
<message>
<source>The cameras, turned</source>
<translation>돌린 카메라</translation>
</message>
<message>
<source>The cell in row {row} and column {col} is {symbol}.</source>
<translation>{row}행 {col}열의 칸은 {symbol}입니다.</translation>
</message>
<message>
<source>The cell now holds {n}, and the bottom {bottom}.</source>
<translation>이제 칸은 {n}, 바닥 면은 {bottom}입니다.</translation>
</message>
<message>
<source>The cells are numbered from 1, in reading order.</source>
<translation>칸에 읽는 순서대로 1부터 번호를 매깁니다.</translation>
</message>
<message>
<source>The cells are sorted in reading order.</source>
<translation>칸의 값은 읽는 순서대로 오름차순입니다.</translation>
</message>
<message>
<source>The cells from the top left to here add up to {total}.</source>
<translation>왼쪽 위부터 여기까지의 합은 {total}입니다.</translation>
</message>
<message>
<source>The cells hold the numbers from {n} on, each once.</source>
<translation>칸에는 {n}부터의 수가 한 번씩 들어 있습니다.</translation>
</message>
<message>
<source>The cells of {symbol} are one block, {rows} high and {cols} wide.</source>
<translation>{symbol} 칸은 세로 {rows}, 가로 {cols}인 한 덩어리입니다.</translation>
</message>
<message>
<source>The cells that are not {symbol} form one region.</source>
<translation>{symbol} 아닌 칸은 모두 하나로 이어져 있습니다.</translation>
</message>
<message>
<source>The cheapest first</source>
<translation>가장 싼 것부터</translation>
</message>
<message>
<source>The cheapest square wins</source>
<translation>비용이 가장 적은 것이 정답</translation>
</message>
<message>
<source>The cheapest track</source>
<translation>가장 싼 경주로</translation>
</message>
<message>
<source>The checker rejected the output: {detail}</source>
<translation>채점기가 출력을 오답으로 판정했습니다: {detail}</translation>
</message>
<message>
<source>The checker takes yours as another right answer.</source>
<translation>채점기가 내 출력도 정답으로 인정했습니다.</translation>
</message>
<message>
<source>The claw lifts the top doll of a column into a basket, where two of a kind vanish. How many do?</source>
<translation>크레인이 한 열의 맨 위 인형을 바구니에 넣고, 같은 인형 둘은 사라집니다. 몇 개가 사라질까요?</translation>
</message>
<message>
<source>The claw machine</source>
<translation>크레인 인형 뽑기</translation>
</message>
<message>
<source>The cleaning robot</source>
<translation>로봇 청소기</translation>
</message>
<message>
<source>The clipboard holds no text.</source>
<translation>클립보드에 텍스트가 없습니다.</translation>
</message>
<message>
<source>The clipboard holds several cases, and the first was pasted.</source>
<translation>클립보드에 케이스가 여러 개 있어 첫 번째만 붙여넣었습니다.</translation>
</message>
<message>
<source>The clipboard takes at most {most} cells. Save a file instead.</source>
<translation>클립보드에는 최대 {most}칸까지 담을 수 있습니다. 파일로 저장하세요.</translation>
</message>
<message>
<source>The clouds</source>
<translation>구름</translation>
</message>
<message>
<source>The clouds move {way} by {n}.</source>
<translation>구름이 {way} 방향으로 {n}칸 움직입니다.</translation>
</message>
<message>
<source>The code of “{name}” cannot be opened: {reason}</source>
<translation>“{name}”의 코드를 열 수 없습니다: {reason}</translation>
</message>
<message>
<source>The column in which it is caught</source>
<translation>잡히는 열</translation>
</message>
<message>
<source>The crash</source>
<translation>충돌한 곳</translation>
</message>
<message>
<source>The day's groups</source>
<translation>그날의 연합</translation>
</message>
<message>
<source>The diagonal from the top left is all {symbol}.</source>
<translation>왼쪽 위에서 시작하는 대각선은 모두 {symbol}입니다.</translation>
</message>
<message>
<source>The die is last here after roll {n}.</source>
<translation>주사위가 마지막으로 여기 있는 때는 {n}번 구른 뒤입니다.</translation>
</message>
<message>
<source>The dolls that vanish</source>
<translation>사라지는 인형</translation>
</message>
<message>
<source>The dry cells change only when the water reaches some cell's height, so those levels are enough. Level 0 counts too, for it may not rain at all.</source>
<translation>잠기는 칸은 수위가 어느 칸의 높이에 닿을 때만 바뀌므로 그 수위들만 보면 됩니다. 비가 오지 않을 수도 있으니 수위 0도 봅니다.</translation>
</message>
<message>
<source>The dust at the end</source>
<translation>마지막 먼지</translation>
</message>
<message>
<source>The end of the run.</source>
<translation>실행이 끝났습니다.</translation>
</message>
<message>
<source>The entries above and to the left cover all but the cell itself. They overlap in the diagonal entry, so that is taken off once.</source>
<translation>위의 값과 왼쪽 값은 이 칸만 빼고 모두 덮습니다. 둘은 대각선의 값만큼 겹치므로 그것을 한 번 뺍니다.</translation>
</message>
<message>
<source>The exercise in {folder} names programs that you have not run before. They run with your rights.</source>
<translation>{folder}의 연습 문제에 아직 실행한 적 없는 프로그램이 지정되어 있습니다. 내 권한으로 실행됩니다.</translation>
</message>
<message>
<source>The expected output is the problem's.</source>
<translation>기대 출력은 문제의 답입니다.</translation>
</message>
<message>
<source>The expected output is the reference's.</source>
<translation>기대 출력은 기준 코드의 답입니다.</translation>
</message>
<message>
<source>The expected output is the test's.</source>
<translation>기대 출력은 테스트에 적힌 것입니다.</translation>
</message>
<message>
<source>The file has changed on disk, but cannot be read: {reason}</source>
<translation>디스크의 파일이 바뀌었지만 읽을 수 없습니다: {reason}</translation>
</message>
<message>
<source>The first call asks this of the whole sheet.</source>
<translation>첫 호출은 종이 전체에 이 질문을 합니다.</translation>
</message>
<message>
<source>The first difference is in {where}, in turn {turn}.</source>
<translation>처음 달라지는 곳: {turn}턴, {where}</translation>
</message>
<message>
<source>The first difference is in {where}.</source>
<translation>처음 달라지는 곳: {where}</translation>
</message>
<message>
<source>The first is the empty cell.</source>
<translation>첫 기호가 빈칸입니다.</translation>
</message>
<message>
<source>The first wrong case is #{n}.</source>
<translation>처음 틀린 케이스는 #{n}입니다.</translation>
</message>
<message>
<source>The folder is {folder}</source>
<translation>폴더: {folder}</translation>
</message>
<message>
<source>The fugitive can be here from hour {n}.</source>
<translation>탈주범은 {n}시간째부터 여기 있을 수 있습니다.</translation>
</message>
<message>
<source>The fugitive may also stand still. So every cell that has been reached counts.</source>
<translation>탈주범은 멈춰 있을 수도 있습니다. 그래서 도달한 칸을 모두 셉니다.</translation>
</message>
<message>
<source>The goal was never reached.</source>
<translation>도착 칸에 끝내 닿지 못했습니다.</translation>
</message>
<message>
<source>The goal's distance is the answer.</source>
<translation>도착 칸의 거리가 답입니다.</translation>
</message>
<message>
<source>The head is last here at second {n}.</source>
<translation>머리가 마지막으로 여기 있는 때는 {n}초입니다.</translation>
</message>
<message>
<source>The head moves first. The tail follows only if there was no apple.</source>
<translation>머리가 먼저 움직입니다. 꼬리는 사과가 없었을 때만 따라옵니다.</translation>
</message>
<message>
<source>The hour of arrival</source>
<translation>도착 시간</translation>
</message>
<message>
<source>The index {index} is out of range.</source>
<translation>인덱스 {index}은(는) 범위를 벗어납니다.</translation>
</message>
<message>
<source>The index {index} is out of range: it must be from 0 to {last}.</source>
<translation>인덱스 {index}은(는) 범위를 벗어납니다. 0부터 {last}까지여야 합니다.</translation>
</message>
<message>
<source>The judge stops it at the fault. The replay goes on, as the program would without checks.</source>
<translation>채점 서버는 이 오류에서 프로그램을 멈춥니다. 재생은 검사가 없을 때처럼 계속됩니다.</translation>
</message>
<message>
<source>The judge's input has only N, so it cannot describe a board that is not square.</source>
<translation>채점 입력에는 N만 있어서 정사각형이 아닌 판을 나타낼 수 없습니다.</translation>
</message>
<message>
<source>The largest</source>
<translation>가장 큰 영역</translation>
</message>
<message>
<source>The largest island</source>
<translation>가장 큰 섬</translation>
</message>
<message>
<source>The largest square</source>
<translation>가장 큰 정사각형</translation>
</message>
<message>
<source>The largest square that ends here has the side {n}.</source>
<translation>여기서 끝나는 가장 큰 정사각형의 한 변은 {n}입니다.</translation>
</message>
<message>
<source>The largest tile is {n}.</source>
<translation>가장 큰 타일은 {n}입니다.</translation>
</message>
<message>
<source>The last cell to leave the queue is the farthest.</source>
<translation>큐에서 마지막으로 나온 칸이 가장 멉니다.</translation>
</message>
<message>
<source>The last command has its fourth phase too. The water that its new clouds take is not counted.</source>
<translation>마지막 명령에도 네 번째 단계가 있습니다. 새 구름이 가져간 물은 세지 않습니다.</translation>
</message>
<message>
<source>The least cost of each cell</source>
<translation>칸마다의 최소 비용</translation>
</message>
<message>
<source>The least number of an outline lands here.</source>
<translation>테두리의 최솟값이 여기로 옵니다.</translation>
</message>
<message>
<source>The least of each outline</source>
<translation>테두리의 최솟값</translation>
</message>
<message>
<source>The length of {list}</source>
<translation>{list}의 길이</translation>
</message>
<message>
<source>The letters above the gaps fall.</source>
<translation>빈틈 위의 글자가 떨어집니다.</translation>
</message>
<message>
<source>The lines to clear</source>
<translation>0이 되는 줄</translation>
</message>
<message>
<source>The list “{name}” lost {n} {n:entry|entries} with these cells.</source>
<translation>이 칸들과 함께 “{name}” 목록의 항목 {n}개가 지워졌습니다.</translation>
</message>
<message>
<source>The longest match</source>
<translation>가장 길게 맞는 경로</translation>
</message>
<message>
<source>The marble that is further ahead slides first. Judge a tilt only when both have stopped.</source>
<translation>더 앞에 있는 구슬이 먼저 미끄러집니다. 둘 다 멈춘 뒤에 판정합니다.</translation>
</message>
<message>
<source>The matrix is turned.</source>
<translation>행렬을 다 돌렸습니다.</translation>
</message>
<message>
<source>The melting iceberg</source>
<translation>녹는 빙산</translation>
</message>
<message>
<source>The method in Python</source>
<translation>Python으로 쓴 풀이</translation>
</message>
<message>
<source>The middle cell is {symbol}.</source>
<translation>한가운데 칸은 {symbol}입니다.</translation>
</message>
<message>
<source>The move that takes each</source>
<translation>집는 순서</translation>
</message>
<message>
<source>The nearest food is {n} {n:step|steps} away.</source>
<translation>가장 가까운 먹이는 {n}칸 거리에 있습니다.</translation>
</message>
<message>
<source>The new walls</source>
<translation>새 벽</translation>
</message>
<message>
<source>The next letter</source>
<translation>다음 글자</translation>
</message>
<message>
<source>The notes say which lines to clear. The cells are not looked at again, so new zeroes clear nothing more.</source>
<translation>적어 둔 것만 보고 줄을 지웁니다. 칸을 다시 보지 않으므로 새로 생긴 0은 아무것도 지우지 않습니다.</translation>
</message>
<message>
<source>The numbers</source>
<translation>숫자</translation>
</message>
<message>
<source>The open borders make {n} {n:group|groups}.</source>
<translation>열린 국경으로 연합이 {n}개 생깁니다.</translation>
</message>
<message>
<source>The order</source>
<translation>순서</translation>
</message>
<message>
<source>The order of cleaning</source>
<translation>청소 순서</translation>
</message>
<message>
<source>The order of its meals</source>
<translation>먹는 순서</translation>
</message>
<message>
<source>The outer ring has {side} cells along its top, but only {n} {n:cycle|cycles}.</source>
<translation>바깥 테두리의 윗변은 {side}칸이지만, 사이클은 {n}개뿐입니다.</translation>
</message>
<message>
<source>The outline moves one cell clockwise. Its least number is {n}.</source>
<translation>테두리가 시계 방향으로 한 칸 움직입니다. 최솟값은 {n}입니다.</translation>
</message>
<message>
<source>The output is right, but the boards differ on the way.</source>
<translation>출력은 맞지만 도중에 판이 달라집니다.</translation>
</message>
<message>
<source>The page shows only a part of this example. Download its input and output files, and drop both here.</source>
<translation>페이지에는 이 예제의 일부만 나와 있습니다. 입력 파일과 출력 파일을 내려받아 함께 끌어다 놓으세요.</translation>
</message>
<message>
<source>The parity rule</source>
<translation>홀짝 규칙</translation>
</message>
<message>
<source>The paste is {rows} × {cols}, and will be cut to fit this board.</source>
<translation>붙여넣을 내용이 {rows} × {cols} 크기여서 이 판에 맞게 잘립니다.</translation>
</message>
<message>
<source>The path ends at row {row:@}, column {col:@}, and not at the goal.</source>
<translation>경로가 도착 칸이 아니라 {row:@}행 {col:@}열에서 끝납니다.</translation>
</message>
<message>
<source>The path has {n} moves, and the shortest has {least}.</source>
<translation>경로는 {n}번 이동하는데, 최단 경로는 {least}번입니다.</translation>
</message>
<message>
<source>The path is right, but its length is {least}, not {given}.</source>
<translation>경로는 맞지만 길이는 {least}입니다. 출력한 길이: {given}.</translation>
</message>
<message>
<source>The path spells {text}.</source>
<translation>경로의 글자는 {text}입니다.</translation>
</message>
<message>
<source>The picture has greys or colours; dark pixels were read as 1.</source>
<translation>그림에 회색이나 다른 색이 있어, 어두운 픽셀을 1로 읽었습니다.</translation>
</message>
<message>
<source>The pieces are the leaves</source>
<translation>조각은 트리의 잎이다</translation>
</message>
<message>
<source>The pieces of ice</source>
<translation>얼음 덩어리</translation>
</message>
<message>
<source>The place at value {n} of each entry of {list}</source>
<translation>{list} 각 항목의 {n}번째 값부터의 위치</translation>
</message>
<message>
<source>The place at value {n} of {line}</source>
<translation>{line}의 {n}번째 값부터의 위치</translation>
</message>
<message>
<source>The place on {line}</source>
<translation>{line}의 위치</translation>
</message>
<message>
<source>The program answers differently when run again on the same input.</source>
<translation>같은 입력으로 다시 실행하면 프로그램의 답이 달라집니다.</translation>
</message>
<message>
<source>The program ended before the function had returned.</source>
<translation>함수가 반환하기 전에 프로그램이 끝났습니다.</translation>
</message>
<message>
<source>The program ended with status {status}.</source>
<translation>프로그램의 종료 코드는 {status}입니다.</translation>
</message>
<message>
<source>The purifier</source>
<translation>공기청정기</translation>
</message>
<message>
<source>The purifier blows to the right, and draws dust in from above and below.</source>
<translation>공기청정기는 오른쪽으로 바람을 내보내고 위아래에서 먼지를 빨아들입니다.</translation>
</message>
<message>
<source>The purifier takes the dust that is blown in.</source>
<translation>공기청정기는 들어온 먼지를 없앱니다.</translation>
</message>
<message>
<source>The queue begins with {n} {n:start|starts}, at the distance {first}.</source>
<translation>큐는 거리가 {first}인 시작점 {n}개로 시작합니다.</translation>
</message>
<message>
<source>The queue holds one distance and then the next, so cells leave it from near to far. The first path to reach a cell is therefore a shortest.</source>
<translation>큐에는 어떤 거리와 그다음 거리만 들어 있어, 가까운 칸부터 나옵니다. 그래서 칸에 처음 닿은 경로가 최단 경로입니다.</translation>
</message>
<message>
<source>The queue is empty, so a cell with no distance cannot be reached. Stepping back to ever smaller distances retraces a shortest path.</source>
<translation>큐가 비었으므로 거리가 없는 칸은 갈 수 없습니다. 거리가 줄어드는 쪽으로 되짚으면 최단 경로가 나옵니다.</translation>
</message>
<message>
<source>The rays</source>
<translation>시선</translation>
</message>
<message>
<source>The recursion goes as deep as a path is long. Raise its limit, or use a loop with a stack or a queue.</source>
<translation>재귀가 경로의 길이만큼 깊어집니다. 재귀 한도를 올리거나, 스택이나 큐를 쓰는 반복문으로 바꾸세요.</translation>
</message>
<message>
<source>The red marble is here after tilt {n}.</source>
<translation>{n}번 기울인 뒤 빨간 구슬이 여기 있습니다.</translation>
</message>
<message>
<source>The red marble's route</source>
<translation>빨간 구슬의 경로</translation>
</message>
<message>
<source>The reference changes no more.</source>
<translation>기준 코드는 더 바뀌지 않습니다.</translation>
</message>
<message>
<source>The reference fails on this input, so there is no right output.</source>
<translation>기준 코드가 이 입력에서 실패해 정답 출력이 없습니다.</translation>
</message>
<message>
<source>The reference has ended, and your run goes on in turn {turn}.</source>
<translation>기준 코드는 끝났는데 내 코드는 {turn}턴에도 계속됩니다.</translation>
</message>
<message>
<source>The reference itself fails {test} ({reason}). Mend it, or the test.</source>
<translation>기준 코드가 {test}에서 틀립니다({reason}). 기준 코드나 테스트를 고치세요.</translation>
</message>
<message>
<source>The reference rejected {n} {n:input|inputs}; skipped.</source>
<translation>기준 코드가 거부한 입력 {n}개는 건너뛰었습니다.</translation>
</message>
<message>
<source>The robot cleans the cell that it starts on.</source>
<translation>로봇이 시작한 칸을 청소합니다.</translation>
</message>
<message>
<source>The round in which each goes</source>
<translation>사라지는 라운드</translation>
</message>
<message>
<source>The route of its head</source>
<translation>머리의 경로</translation>
</message>
<message>
<source>The rows are columns now, but the matrix is a mirror image of the answer. Swap the ends of each line, working inward, and stop in the middle.</source>
<translation>행이 열이 되었지만, 아직 정답의 거울상입니다. 각 줄의 양 끝부터 안쪽으로 바꿔 나가다가 가운데에서 멈춥니다.</translation>
</message>
<message>
<source>The run is at line {line}.</source>
<translation>{line}번 줄을 실행 중입니다.</translation>
</message>
<message>
<source>The run is long, so the animation shows {n} of its {total} steps.</source>
<translation>과정이 길어서 {total}단계 중 {n}단계만 애니메이션에 담았습니다.</translation>
</message>
<message>
<source>The run was cut short here.</source>
<translation>실행이 여기서 중단되었습니다.</translation>
</message>
<message>
<source>The runs differ before the first turn.</source>
<translation>첫 턴 전부터 다릅니다.</translation>
</message>
<message>
<source>The runs part in turn {turn}, in {phase}.</source>
<translation>{turn}턴의 {phase}에서 달라집니다.</translation>
</message>
<message>
<source>The samples are square. If the sides come the other way, correct the form.</source>
<translation>예제가 정사각형입니다. 행과 열의 순서가 반대라면 형식을 고치세요.</translation>
</message>
<message>
<source>The samples keep these, and this input does not. Which is a rule?</source>
<translation>예제는 지키고 이 입력은 어긴 것들입니다. 어느 것이 규칙인가요?</translation>
</message>
<message>
<source>The sand tornado</source>
<translation>모래 토네이도</translation>
</message>
<message>
<source>The scan is over. It began {n} {n:flood|floods}.</source>
<translation>다 훑었습니다. 탐색을 {n}번 시작했습니다.</translation>
</message>
<message>
<source>The scan meets {cell}, which no flood has reached. A new region begins.</source>
<translation>훑다가 아직 방문하지 않은 {cell} 칸을 만났습니다. 새 영역이 시작됩니다.</translation>
</message>
<message>
<source>The scan starts a flood at each cell that none has reached, and that flood reaches just its own region. A cell is marked as it enters the queue, so it is counted once.</source>
<translation>방문하지 않은 칸을 만날 때마다 탐색을 시작하고, 그 탐색은 자기 영역만 방문합니다. 큐에 넣을 때 표시하므로 각 칸을 한 번만 셉니다.</translation>
</message>
<message>
<source>The search was stopped, as the code or what it is checked against has changed.</source>
<translation>코드나 비교 대상이 바뀌어 찾기를 멈췄습니다.</translation>
</message>
<message>
<source>The second count starts with no cell marked. Joining red to green can only merge regions, so it is never larger.</source>
<translation>두 번째는 방문 표시를 모두 지우고 시작합니다. 빨강과 초록을 합치면 영역이 합쳐지기만 하므로 수가 늘지 않습니다.</translation>
</message>
<message>
<source>The second of the crash itself counts. Any later turns are never used.</source>
<translation>부딪힌 그 초도 셉니다. 그 뒤의 방향 전환은 쓰이지 않습니다.</translation>
</message>
<message>
<source>The shaded rectangle, from the top-left corner to this cell, holds {n} {n:dot|dots}.</source>
<translation>왼쪽 위부터 이 칸까지, 색칠한 직사각형 안에 점이 {n}개 있습니다.</translation>
</message>
<message>
<source>The shark has size 2, and the cell under it is empty.</source>
<translation>상어의 크기는 2이고, 상어가 있는 칸은 빈칸입니다.</translation>
</message>
<message>
<source>The shark is last here at second {n}.</source>
<translation>상어가 마지막으로 여기 있는 때는 {n}초입니다.</translation>
</message>
<message>
<source>The shark nearest the top of this column is caught. That comes before any of them moves.</source>
<translation>이 열에서 가장 위에 있는 상어를 잡습니다. 상어가 움직이기 전에 잡습니다.</translation>
</message>
<message>
<source>The shark swims to the nearest smaller fish, again and again, and grows. How long does that last?</source>
<translation>상어는 가장 가까운 더 작은 물고기를 거듭 먹으며 자랍니다. 몇 초 동안 계속될까요?</translation>
</message>
<message>
<source>The sharks</source>
<translation>상어</translation>
</message>
<message>
<source>The shops that close</source>
<translation>문 닫는 치킨집</translation>
</message>
<message>
<source>The shortest path to here has {n} {n:cell|cells}, with both ends.</source>
<translation>여기까지의 최단 경로는 양 끝을 포함해 {n}칸입니다.</translation>
</message>
<message>
<source>The shortest solution wins</source>
<translation>가장 짧은 해가 정답</translation>
</message>
<message>
<source>The shot that breaks each</source>
<translation>깨는 구슬의 순서</translation>
</message>
<message>
<source>The side is a power of {n}.</source>
<translation>변의 길이는 {n}의 거듭제곱입니다.</translation>
</message>
<message>
<source>The sides are at least {n}.</source>
<translation>변의 길이는 {n} 이상입니다.</translation>
</message>
<message>
<source>The sides are at most {n}.</source>
<translation>변의 길이는 {n} 이하입니다.</translation>
</message>
<message>
<source>The sides are even.</source>
<translation>변의 길이는 짝수입니다.</translation>
</message>
<message>
<source>The sides are odd.</source>
<translation>변의 길이는 홀수입니다.</translation>
</message>
<message>
<source>The sides run from {least} to {most}.</source>
<translation>변의 길이는 {least} 이상 {most} 이하입니다.</translation>
</message>
<message>
<source>The snake</source>
<translation>뱀의 몸</translation>
</message>
<message>
<source>The snake is one cell long, and heads right.</source>
<translation>뱀은 길이가 1이고 오른쪽을 향합니다.</translation>
</message>
<message>
<source>The snake lies here at the end.</source>
<translation>끝날 때 뱀이 여기 있습니다.</translation>
</message>
<message>
<source>The snake steps once a second, grows on apples, and turns when told. In which second does it crash?</source>
<translation>뱀은 1초에 한 칸 가고, 사과를 먹으면 길어지며, 정해진 때에 돕니다. 몇 초에 부딪힐까요?</translation>
</message>
<message>
<source>The square at row {row:@}, column {col:@} costs {white} with a white corner and {black} with a black one.</source>
<translation>{row:@}행 {col:@}열의 정사각형은 흰색으로 시작하면 {white}칸, 검은색으로 시작하면 {black}칸을 칠해야 합니다.</translation>
</message>
<message>
<source>The square at row {row:@}, column {col:@} has {n} {n:cell|cells} with a dot and {rest} without.</source>
<translation>{row:@}행 {col:@}열의 정사각형에는 점이 있는 칸이 {n}개, 없는 칸이 {rest}개입니다.</translation>
</message>
<message>
<source>The square at row {row:@}, column {col:@} holds {n} {n:dot|dots}.</source>
<translation>{row:@}행 {col:@}열의 정사각형에는 점이 {n}개 있습니다.</translation>
</message>
<message>
<source>The square can stand in {n} {n:place|places}. This is the first.</source>
<translation>정사각형을 놓을 자리는 {n}곳입니다. 여기가 첫 자리입니다.</translation>
</message>
<message>
<source>The stack overflowed: the recursion is endless, or too deep.</source>
<translation>스택이 넘쳤습니다. 재귀가 끝나지 않거나 너무 깊습니다.</translation>
</message>
<message>
<source>The start</source>
<translation>시작</translation>
</message>
<message>
<source>The start of the input</source>
<translation>입력의 앞부분</translation>
</message>
<message>
<source>The start, at row {row:@}, column {col:@}, is a wall.</source>
<translation>시작 칸({row:@}행 {col:@}열)이 벽입니다.</translation>
</message>
<message>
<source>The system ended it, as when memory runs out.</source>
<translation>시스템이 프로그램을 종료했습니다. 메모리가 부족했을 수 있습니다.</translation>
</message>
<message>
<source>The table</source>
<translation>표</translation>
</message>
<message>
<source>The table is full.</source>
<translation>표를 다 채웠습니다.</translation>
</message>
<message>
<source>The tail has not moved yet when the head arrives. So its cell counts too.</source>
<translation>머리가 도착할 때 꼬리는 아직 움직이지 않았습니다. 그래서 꼬리 칸도 충돌입니다.</translation>
</message>
<message>
<source>The tests were not saved: {reason}.</source>
<translation>테스트를 저장하지 못했습니다: {reason}.</translation>
</message>
<message>
<source>The tiles that make the largest</source>
<translation>가장 큰 타일을 만드는 타일</translation>
</message>
<message>
<source>The top doll of column {n} is a {doll}.</source>
<translation>{n}열의 맨 위 인형은 {doll}번입니다.</translation>
</message>
<message>
<source>The top left cell is {symbol}.</source>
<translation>왼쪽 위 칸은 {symbol}입니다.</translation>
</message>
<message>
<source>The top right cell is {symbol}.</source>
<translation>오른쪽 위 칸은 {symbol}입니다.</translation>
</message>
<message>
<source>The tornado comes here at step {n}.</source>
<translation>토네이도는 {n}번째 걸음에 여기 옵니다.</translation>
</message>
<message>
<source>The trace stops here, at {n:,} events.</source>
<translation>기록은 이벤트 {n:,}개에서 멈춥니다.</translation>
</message>
<message>
<source>The trace stops here.</source>
<translation>기록은 여기서 멈춥니다.</translation>
</message>
<message>
<source>The trace stops where the program was ended:</source>
<translation>기록은 프로그램이 중단된 곳에서 멈춥니다:</translation>
</message>
<message>
<source>The traced run's output differs from the plain run's, so the replay may mislead. The program may depend on chance, on time, or on memory that it has not set.</source>
<translation>추적 실행의 출력이 일반 실행과 달라 재생이 실제와 다를 수 있습니다. 프로그램이 난수, 시간 또는 초기화하지 않은 메모리에 의존할 수 있습니다.</translation>
</message>
<message>
<source>The track</source>
<translation>경주로</translation>
</message>
<message>
<source>The track comes here at step {n}.</source>
<translation>경주로는 {n}번째 걸음에 여기 옵니다.</translation>
</message>
<message>
<source>The turned selection would not fit on the board. Enlarge the board first.</source>
<translation>선택 영역을 돌리면 판을 벗어납니다. 먼저 판을 늘리세요.</translation>
</message>
<message>
<source>The two chessboards are opposite in every cell, so a cell that is wrong for one is right for the other. If one costs d, the other costs K × K − d.</source>
<translation>두 체스판은 모든 칸의 색이 반대여서, 한쪽에서 틀린 칸은 다른 쪽에서는 맞습니다. 한쪽 비용이 d이면 다른 쪽은 K × K − d입니다.</translation>
</message>
<message>
<source>The validator dropped {n} illegal {n:input|inputs}.</source>
<translation>검증기가 조건에 어긋난 입력 {n}개를 걸렀습니다.</translation>
</message>
<message>
<source>The values are right, but not their types or how they are grouped.</source>
<translation>값은 맞지만 자료형이나 묶인 모양이 다릅니다.</translation>
</message>
<message>
<source>The virus cannot reach this cell.</source>
<translation>바이러스가 이 칸에는 닿지 못합니다.</translation>
</message>
<message>
<source>The virus reaches this cell.</source>
<translation>바이러스가 이 칸에 닿습니다.</translation>
</message>
<message>
<source>The virus spreads through empty cells. Turn exactly three into walls, so that the most stay safe.</source>
<translation>바이러스는 빈칸을 따라 퍼집니다. 빈칸 세 곳에 벽을 세워 안전한 칸을 최대로 만드세요.</translation>
</message>
<message>
<source>The water stands at {level}. Only higher cells are dry.</source>
<translation>수위는 {level}입니다. 더 높은 칸만 잠기지 않습니다.</translation>
</message>
<message>
<source>The way to school</source>
<translation>등굣길</translation>
</message>
<message>
<source>The way to the nearest shop</source>
<translation>가장 가까운 치킨집</translation>
</message>
<message>
<source>The whole board has {n} {n:dot|dots}.</source>
<translation>판 전체에 점이 {n}개 있습니다.</translation>
</message>
<message>
<source>The whole test fails: {reason}</source>
<translation>테스트 전체로는 틀립니다: {reason}</translation>
</message>
<message>
<source>The wind</source>
<translation>바람의 길</translation>
</message>
<message>
<source>The wind blows through it.</source>
<translation>바람이 이 칸을 지납니다.</translation>
</message>
<message>
<source>The wind blows {n} into the purifier.</source>
<translation>바람이 먼지 {n}만큼을 공기청정기에 넣습니다.</translation>
</message>
<message>
<source>The word on {line}</source>
<translation>{line}의 문자열</translation>
</message>
<message>
<source>The {side} × {side} square at row {row:@}, column {col:@} {outcome}.</source>
<translation>{row:@}행 {col:@}열의 {side} × {side} 정사각형은 {outcome}.</translation>
</message>
<message>
<source>Their order does not matter, so try each set once. The best pair need not hold the best single shop.</source>
<translation>순서는 상관없으니 조합마다 한 번만 해 봅니다. 가장 좋은 두 곳에 가장 좋은 한 곳이 들어간다는 법은 없습니다.</translation>
</message>
<message>
<source>Their sizes</source>
<translation>영역의 크기</translation>
</message>
<message>
<source>Theme</source>
<translation>테마</translation>
</message>
<message>
<source>There are 10¹⁸ paths or more, too many to count. The judge promises at most 10⁹.</source>
<translation>경로가 10¹⁸개 이상이라 셀 수 없습니다. 채점 입력은 10⁹개 이하가 보장됩니다.</translation>
</message>
<message>
<source>There are far too many paths to walk each one. It is enough to know, for each cell, how many lead to it.</source>
<translation>경로를 하나하나 따라가기에는 너무 많습니다. 칸마다 그 칸까지 오는 경로의 수만 알면 됩니다.</translation>
</message>
<message>
<source>There are no steps for this problem, or for a board over {most} a side.</source>
<translation>이 문제에는 단계가 없거나, 판의 한 변이 {most}칸을 넘습니다.</translation>
</message>
<message>
<source>There are no steps for this problem, or for so large a board.</source>
<translation>이 문제에는 단계가 없거나, 판이 너무 큽니다.</translation>
</message>
<message>
<source>There are only two chessboards</source>
<translation>체스판은 두 가지뿐이다</translation>
</message>
<message>
<source>There is a path, so the answer is YES, its length, and its moves.</source>
<translation>경로가 있으므로 답은 YES, 길이, 이동 순서입니다.</translation>
</message>
<message>
<source>There is at least one {symbol}.</source>
<translation>{symbol} 칸이 하나 이상 있습니다.</translation>
</message>
<message>
<source>There is exactly one {symbol}.</source>
<translation>{symbol} 칸은 딱 하나입니다.</translation>
</message>
<message>
<source>There is no 0, so nothing is cleared.</source>
<translation>0이 없어 지울 것이 없습니다.</translation>
</message>
<message>
<source>There is no apple, so the tail follows.</source>
<translation>사과가 없어 꼬리가 따라옵니다.</translation>
</message>
<message>
<source>There is no display for the window. `gridwright solve PROBLEM FILE` works without one.</source>
<translation>창을 띄울 화면이 없습니다. `gridwright solve PROBLEM FILE` 명령은 화면 없이도 동작합니다.</translation>
</message>
<message>
<source>There is no path, so the answer is just NO.</source>
<translation>경로가 없으므로 답은 NO뿐입니다.</translation>
</message>
<message>
<source>There is no path, though this problem's judge promises one.</source>
<translation>경로가 없습니다. 이 문제의 채점 입력에는 항상 경로가 있습니다.</translation>
</message>
<message>
<source>There is no rectangle to add up.</source>
<translation>더할 직사각형이 없습니다.</translation>
</message>
<message>
<source>There is no replay of your code on the board.</source>
<translation>지금은 판에 내 코드의 재생이 없습니다.</translation>
</message>
<message>
<source>There may be at most 8 cameras, and there are {n}.</source>
<translation>카메라는 8대까지인데 {n}대가 있습니다.</translation>
</message>
<message>
<source>There {n:is|are} {n} {n:piece|pieces} of ice.</source>
<translation>얼음은 {n}덩어리입니다.</translation>
</message>
<message>
<source>These arguments are no one board, so the tables are not lined up with one.</source>
<translation>이 인수는 판 하나가 아니어서 표를 판에 맞추지 않습니다.</translation>
</message>
<message>
<source>These stay where the samples have them</source>
<translation>이런 칸은 예제와 같은 자리에</translation>
</message>
<message>
<source>They agree after {phase}.</source>
<translation>{phase}까지는 같습니다.</translation>
</message>
<message>
<source>They all swim, and {n} {n:shark is|sharks are} eaten.</source>
<translation>모두 헤엄치고, 상어 {n}마리가 잡아먹힙니다.</translation>
</message>
<message>
<source>They differ on a board of {size}, which breaks one rule: {rule}</source>
<translation>{size} 판에서 답이 다릅니다. 이 판이 어기는 규칙: {rule}</translation>
</message>
<message>
<source>They differ only on inputs that may be illegal</source>
<translation>조건에 어긋날 수 있는 입력에서만 답이 다릅니다</translation>
</message>
<message>
<source>They had {n} {n:size|sizes}, up to {rows} × {cols}.</source>
<translation>크기는 {n}가지이고, 가장 큰 것은 {rows} × {cols}입니다.</translation>
</message>
<message>
<source>This board breaks a rule of the problem:</source>
<translation>이 판은 문제의 규칙을 어깁니다:</translation>
</message>
<message>
<source>This board breaks the problem's rules, so the judge would never give it. Right code may fail on it.</source>
<translation>이 판은 문제의 조건에 어긋나므로 채점에 나오지 않습니다. 맞는 코드도 여기서는 틀릴 수 있습니다.</translation>
</message>
<message>
<source>This board cannot be made white</source>
<translation>이 판은 흰색으로 만들 수 없다</translation>
</message>
<message>
<source>This board has more than two different values, so it cannot have two colours.</source>
<translation>이 판에는 값이 세 가지 이상 있어 두 색으로 바꿀 수 없습니다.</translation>
</message>
<message>
<source>This board is larger than every sample. If the judge's never are, lower the sides.</source>
<translation>이 판은 모든 예제보다 큽니다. 문제의 제한을 넘는다면 변의 최대 길이를 줄이세요.</translation>
</message>
<message>
<source>This board is {rows} × {cols}.</source>
<translation>이 판은 {rows} × {cols}입니다.</translation>
</message>
<message>
<source>This cell ({what}) ends as it began.</source>
<translation>이 칸({what})은 처음 그대로 끝납니다.</translation>
</message>
<message>
<source>This cell has a dot: the chessboard has the other colour here.</source>
<translation>이 칸에는 점이 있습니다. 체스판은 여기가 반대 색입니다.</translation>
</message>
<message>
<source>This cell has its colour already.</source>
<translation>이 칸은 이미 맞는 색입니다.</translation>
</message>
<message>
<source>This cell has no dot: the chessboard has the same colour here.</source>
<translation>이 칸에는 점이 없습니다. 체스판도 여기가 같은 색입니다.</translation>
</message>
<message>
<source>This cell is 0, so no square ends here.</source>
<translation>이 칸은 0이므로 여기서 끝나는 정사각형이 없습니다.</translation>
</message>
<message>
<source>This cell is in a region of {n} {n:cell|cells}, one of {count}.</source>
<translation>이 칸은 영역 {count}개 중 하나인 {n}칸짜리 영역에 속합니다.</translation>
</message>
<message>
<source>This cell is in no region.</source>
<translation>이 칸은 어느 영역에도 속하지 않습니다.</translation>
</message>
<message>
<source>This cell is outside the square.</source>
<translation>이 칸은 정사각형 밖에 있습니다.</translation>
</message>
<message>
<source>This cell is {n} {n:move|moves} from the nearest start.</source>
<translation>이 칸은 가장 가까운 시작점에서 {n}번 이동한 곳입니다.</translation>
</message>
<message>
<source>This cell must become {wanted}. Colours alternate from the square's {corner} corner, and it is {n} {n:step|steps} from there.</source>
<translation>이 칸은 {wanted}이 되어야 합니다. 정사각형의 첫 칸({corner})부터 색이 번갈아 나오는데, 이 칸은 거기서 {n}칸 떨어져 있습니다.</translation>
</message>
<message>
<source>This cell stays {symbol}, as in the samples</source>
<translation>이 칸은 예제처럼 항상 {symbol}</translation>
</message>
<message>
<source>This column has no shark.</source>
<translation>이 열에는 상어가 없습니다.</translation>
</message>
<message>
<source>This corner must become {wanted}: that chessboard is the cheaper one.</source>
<translation>첫 칸은 {wanted}이 되어야 합니다. 그쪽 체스판의 비용이 더 적습니다.</translation>
</message>
<message>
<source>This input is no board. The tables that your code makes of it are drawn here.</source>
<translation>이 입력은 판이 아닙니다. 코드가 만드는 표를 여기에 그립니다.</translation>
</message>
<message>
<source>This input is not legal…</source>
<translation>올바른 입력이 아닙니다…</translation>
</message>
<message>
<source>This input spells out no grid. Is this its form?</source>
<translation>이 입력에는 격자가 적혀 있지 않습니다. 이 형식이 맞나요?</translation>
</message>
<message>
<source>This is case #{n} of the test, given alone.</source>
<translation>테스트의 케이스 #{n}만 따로 준 결과입니다.</translation>
</message>
<message>
<source>This is case {case} of {n}; --case chooses another.</source>
<translation>케이스 {n}개 중 {case:첫 |#}번째입니다. --case로 다른 케이스를 고를 수 있습니다.</translation>
</message>
<message>
<source>This is its meal number {n}.</source>
<translation>{n}번째로 먹는 물고기입니다.</translation>
</message>
<message>
<source>This is not a sandbox: the program runs with your rights, so run only code that you trust.</source>
<translation>샌드박스가 아닙니다. 프로그램이 사용자 권한으로 실행되니 믿을 수 있는 코드만 실행하세요.</translation>
</message>
<message>
<source>This is the best that was found.</source>
<translation>찾은 것 중 가장 좋은 결과입니다.</translation>
</message>
<message>
<source>This is the right answer, with your wrong cells crossed.</source>
<translation>정답을 보여 주고 있습니다. 틀린 칸에는 ×표를 했습니다.</translation>
</message>
<message>
<source>This letter goes in round {n}.</source>
<translation>이 글자는 {n}라운드에 사라집니다.</translation>
</message>
<message>
<source>This matrix has {n} {n:ring|rings}.</source>
<translation>이 행렬의 테두리는 {n}겹입니다.</translation>
</message>
<message>
<source>This piece is {side} × {side} and all {colour}. It starts at row {row:@}, column {col:@}; depth {depth}.</source>
<translation>이 조각은 {side} × {side}이고 모두 {colour}입니다. {row:@}행 {col:@}열에서 시작하며 깊이는 {depth}입니다.</translation>
</message>
<message>
<source>This problem has no grid, so painted cells do not count.</source>
<translation>이 문제에는 격자가 없어서 칠한 칸은 쓰이지 않습니다.</translation>
</message>
<message>
<source>This replaces its expected output.</source>
<translation>기존의 기대 출력을 이것으로 바꿉니다.</translation>
</message>
<message>
<source>This shop closes.</source>
<translation>이 치킨집은 문을 닫습니다.</translation>
</message>
<message>
<source>This stays here</source>
<translation>이 칸은 항상 이대로</translation>
</message>
<message>
<source>This text can be read in more than one way.</source>
<translation>이 텍스트는 여러 가지로 읽을 수 있습니다.</translation>
</message>
<message>
<source>Three new walls need three empty cells.</source>
<translation>벽 셋을 세우려면 빈칸이 셋 필요합니다.</translation>
</message>
<message>
<source>Three walls</source>
<translation>벽 세 개</translation>
</message>
<message>
<source>Through a maze</source>
<translation>미로 탐색</translation>
</message>
<message>
<source>Tilt</source>
<translation>기울이기</translation>
</message>
<message>
<source>Tilt the board</source>
<translation>직접 기울이기</translation>
</message>
<message>
<source>Time limit (s)</source>
<translation>시간 제한(초)</translation>
</message>
<message>
<source>Time limit exceeded</source>
<translation>시간 초과</translation>
</message>
<message>
<source>Time {seconds:.2f} s of {time_limit:g} s; peak memory {megabytes:.0f} MB of {memory_limit} MB.</source>
<translation>시간 {seconds:.2f}초(제한 {time_limit:g}초), 최대 메모리 {megabytes:.0f} MB(제한 {memory_limit} MB).</translation>
</message>
<message>
<source>Title</source>
<translation>제목</translation>
</message>
<message>
<source>To open this file again, give its form: {form}</source>
<translation>이 파일을 다시 열려면 이 형식을 지정하세요: {form}</translation>
</message>
<message>
<source>To step</source>
<translation>끝 단계</translation>
</message>
<message>
<source>Toggle a cell, use the tool, or finish</source>
<translation>칸 뒤집기, 도구 사용 또는 마치기</translation>
</message>
<message>
<source>Tolerance</source>
<translation>허용 오차</translation>
</message>
<message>
<source>Too much output</source>
<translation>출력 초과</translation>
</message>
<message>
<source>Tools</source>
<translation>도구</translation>
</message>
<message>
<source>Top</source>
<translation>위</translation>
</message>
<message>
<source>Top left</source>
<translation>왼쪽 위</translation>
</message>
<message>
<source>Top right</source>
<translation>오른쪽 위</translation>
</message>
<message>
<source>Tracing…</source>
<translation>기록 중…</translation>
</message>
<message>
<source>Tracks are taken cheapest first. So the first that reaches the goal cannot be beaten.</source>
<translation>경주로를 싼 것부터 꺼냅니다. 그래서 처음 도착한 것보다 싼 것은 없습니다.</translation>
</message>
<message>
<source>Transparent background</source>
<translation>투명 배경</translation>
</message>
<message>
<source>Transpose</source>
<translation>전치</translation>
</message>
<message>
<source>Try again</source>
<translation>다시 시도</translation>
</message>
<message>
<source>Try each choice</source>
<translation>모든 방법 해 보기</translation>
</message>
<message>
<source>Try each level of water</source>
<translation>모든 수위 해 보기</translation>
</message>
<message>
<source>Try your own</source>
<translation>직접 해 보기</translation>
</message>
<message>
<source>Trying every choice</source>
<translation>완전 탐색</translation>
</message>
<message>
<source>Trying every square cell by cell is too slow. Instead, keep for each cell the side of the largest square whose bottom right corner it is.</source>
<translation>모든 정사각형을 한 칸씩 확인하기에는 너무 느립니다. 대신 칸마다 그 칸이 오른쪽 아래인 가장 큰 정사각형의 변을 적어 둡니다.</translation>
</message>
<message>
<source>Trying large boards: {n} {n:input|inputs} passed</source>
<translation>큰 판 시험 중: 입력 {n}개 통과</translation>
</message>
<message>
<source>Turn</source>
<translation>회전</translation>
</message>
<message>
<source>Turn a camera</source>
<translation>카메라 돌리기</translation>
</message>
<message>
<source>Turn a square matrix by 90° without using a second matrix.</source>
<translation>다른 행렬을 쓰지 않고 정사각 행렬을 90° 돌리세요.</translation>
</message>
<message>
<source>Turn left</source>
<translation>왼쪽으로 돌기</translation>
</message>
<message>
<source>Turn the board</source>
<translation>판 돌리기</translation>
</message>
<message>
<source>Turn {turn:,}, after {phase}.</source>
<translation>{turn:,}턴, {phase} 실행 후.</translation>
</message>
<message>
<source>Turned, with no second matrix</source>
<translation>다른 행렬 없이 회전 완료</translation>
</message>
<message>
<source>Turning borders</source>
<translation>테두리 회전</translation>
</message>
<message>
<source>Turning stands each row up as a column: the first row becomes the first column, upside down. Counting from 0, row r becomes column r, and its cell c lands in row n − 1 − c.</source>
<translation>돌리면 행이 열로 섭니다. 첫 행은 거꾸로 선 첫 열이 됩니다. 0부터 세면 r행은 r열이 되고, 그 행의 c번 칸은 n − 1 − c행에 놓입니다.</translation>
</message>
<message>
<source>Turning stands each row up as a column: the first row becomes the last column. Counting from 0, row r becomes column n − 1 − r, and its cell c lands in row c.</source>
<translation>돌리면 행이 열로 서고, 첫 행은 마지막 열이 됩니다. 0부터 세면 r행은 n − 1 − r열이 되고, 그 행의 c번 칸은 c행에 놓입니다.</translation>
</message>
<message>
<source>Turns and phases</source>
<translation>턴과 구간</translation>
</message>
<message>
<source>Two cells are in one region if a chain of like neighbours leads from one to the other. So all of a region can be reached from any of its cells.</source>
<translation>같은 이웃을 따라 서로 오갈 수 있는 두 칸은 같은 영역입니다. 그래서 어느 칸에서 시작해도 영역 전체에 닿습니다.</translation>
</message>
<message>
<source>Two marbles</source>
<translation>두 구슬</translation>
</message>
<message>
<source>Two pipes are joined only if each opens towards the other. The start itself takes hour 1.</source>
<translation>두 파이프는 서로를 향해 열려 있어야 이어집니다. 시작 칸에 가는 데 1시간이 걸립니다.</translation>
</message>
<message>
<source>Type</source>
<translation>입력</translation>
</message>
<message>
<source>Type a test…</source>
<translation>테스트 직접 입력…</translation>
</message>
<message>
<source>Type or paste your answer</source>
<translation>내 답을 입력하거나 붙여넣으세요</translation>
</message>
<message>
<source>Type the expected output…</source>
<translation>기대 출력 입력…</translation>
</message>
<message>
<source>Under each choice: the best that it has led to so far</source>
<translation>선택 아래의 수: 지금까지 그 선택으로 얻은 가장 좋은 값</translation>
</message>
<message>
<source>Undo</source>
<translation>실행 취소</translation>
</message>
<message>
<source>Undo: {edit}</source>
<translation>실행 취소: {edit}</translation>
</message>
<message>
<source>Untitled</source>
<translation>제목 없음</translation>
</message>
<message>
<source>Up to row {row:@}, column {col:@}: {n} {n:dot|dots}.</source>
<translation>{row:@}행 {col:@}열까지 점은 {n}개입니다.</translation>
</message>
<message>
<source>Use it as a test</source>
<translation>테스트로 쓰기</translation>
</message>
<message>
<source>Use the code of “{name}”</source>
<translation>“{name}”의 코드 쓰기</translation>
</message>
<message>
<source>Validator</source>
<translation>검증기</translation>
</message>
<message>
<source>Value {n} of each entry of {list}</source>
<translation>{list} 각 항목의 {n}번째 값</translation>
</message>
<message>
<source>Vanished</source>
<translation>사라진 수</translation>
</message>
<message>
<source>Vanishing squares</source>
<translation>사라지는 정사각형</translation>
</message>
<message>
<source>Variable</source>
<translation>변수</translation>
</message>
<message>
<source>W / B</source>
<translation>W / B</translation>
</message>
<message>
<source>Walk on 0s from the top left to the bottom right, breaking at most one wall. Count the fewest cells.</source>
<translation>벽을 한 번까지 부수며 0을 따라 왼쪽 위에서 오른쪽 아래로 가세요. 최소 칸 수를 구하세요.</translation>
</message>
<message>
<source>Walk on 1s from the top left to the bottom right. Count the cells of the shortest path, or answer −1.</source>
<translation>1을 따라 왼쪽 위에서 오른쪽 아래로 가세요. 최단 경로의 칸 수를 구하고, 없으면 −1을 답하세요.</translation>
</message>
<message>
<source>Walk on 1s from the top left to the bottom right. Count the cells of the shortest path, with both ends.</source>
<translation>1을 따라 왼쪽 위에서 오른쪽 아래로 가세요. 양 끝을 포함한 최단 경로의 칸 수를 구하세요.</translation>
</message>
<message>
<source>Walk, and turn right</source>
<translation>가다가 오른쪽으로 돌기</translation>
</message>
<message>
<source>Walling in a virus</source>
<translation>연구소</translation>
</message>
<message>
<source>Warning: on a board of {size} it passes only by luck, as this judge does not check for this. {fault}</source>
<translation>경고: {size} 판에서는 채점 서버가 이를 검사하지 않아 운 좋게 통과할 뿐입니다. {fault}</translation>
</message>
<message>
<source>Warning: the judge calls {wanted}, so it will not find {name}.</source>
<translation>경고: 채점 서버는 {wanted}을(를) 호출하므로 {name}을(를) 찾지 못합니다.</translation>
</message>
<message>
<source>Water level</source>
<translation>수위</translation>
</message>
<message>
<source>What an entry means</source>
<translation>표의 값이 뜻하는 것</translation>
</message>
<message>
<source>What follows its output was taken for prose.</source>
<translation>출력 뒤의 글은 설명으로 보고 뺐습니다.</translation>
</message>
<message>
<source>What is the rule for this {symbol}?</source>
<translation>이 {symbol} 칸의 규칙은 무엇인가요?</translation>
</message>
<message>
<source>What this text lacks has been filled in. The problem's input is: {form}</source>
<translation>이 텍스트에 없는 값은 기본값으로 채웠습니다. 이 문제의 입력 형식: {form}</translation>
</message>
<message>
<source>Wheel</source>
<translation>휠</translation>
</message>
<message>
<source>When each apple is eaten</source>
<translation>사과를 먹는 시각</translation>
</message>
<message>
<source>Where a cell goes</source>
<translation>칸은 어디로 가는가</translation>
</message>
<message>
<source>Where cells go</source>
<translation>칸이 가는 곳</translation>
</message>
<message>
<source>Wherever the matrix has a 0, set that whole row and that whole column to 0, in place.</source>
<translation>0이 있는 칸의 행과 열 전체를 제자리에서 0으로 만드세요.</translation>
</message>
<message>
<source>Which board is it?</source>
<translation>어느 판인가요?</translation>
</message>
<message>
<source>Which cells are joined</source>
<translation>어느 칸이 이어지는가</translation>
</message>
<message>
<source>While a neighbour is dirty, it turns left. It steps on only if it then faces dirt.</source>
<translation>더러운 이웃이 있는 동안 왼쪽으로 돕니다. 돌고 나서 앞이 더러울 때만 나아갑니다.</translation>
</message>
<message>
<source>While a neighbour is dirty, the robot turns left and steps on to dirt; otherwise it backs away. Count what it cleans. Heading 0 is up, 1 right, 2 down and 3 left.</source>
<translation>더러운 이웃 칸이 있으면 로봇은 왼쪽으로 돌아 더러운 칸으로 가고, 없으면 후진합니다. 청소한 칸의 수를 셉니다. 방향은 0이 위, 1이 오른쪽, 2가 아래, 3이 왼쪽입니다.</translation>
</message>
<message>
<source>White corner</source>
<translation>흰색 시작</translation>
</message>
<message>
<source>Whole board</source>
<translation>판 전체</translation>
</message>
<message>
<source>Why</source>
<translation>이유</translation>
</message>
<message>
<source>Wind</source>
<translation>바람</translation>
</message>
<message>
<source>With 3 a cell is alive, and with 2 it stays as it was. With any other count it is dead.</source>
<translation>이웃이 3이면 살고, 2이면 그대로입니다. 그 밖에는 죽습니다.</translation>
</message>
<message>
<source>With a low bound under 1, equal neighbours would be joined for ever.</source>
<translation>하한이 1보다 작으면 값이 같은 이웃이 끝없이 이어집니다.</translation>
</message>
<message>
<source>With an odd side, several sets of presses may clear the board. The answer is the size of the smallest.</source>
<translation>변이 홀수이면 판을 흰색으로 만드는 방법이 여러 가지일 수 있습니다. 그중 가장 적게 누르는 횟수가 정답입니다.</translation>
</message>
<message>
<source>With even sides, pressing every cell of a row and a column flips just the stone where they cross. With an odd side it does not, so that shortcut is lost.</source>
<translation>두 변이 짝수이면 한 행과 한 열의 칸을 모두 눌러 교차점의 돌만 뒤집을 수 있습니다. 변이 홀수이면 그렇지 않아서 이 지름길을 쓸 수 없습니다.</translation>
</message>
<message>
<source>With no dirt beside it, it backs over clean floor too. It keeps its heading.</source>
<translation>옆에 더러운 칸이 없으면 청소한 바닥 위로도 후진합니다. 방향은 그대로입니다.</translation>
</message>
<message>
<source>With the loop on line {line} as the turns, nothing pairs with the reference.</source>
<translation>{line}번 줄의 반복문을 턴으로 보면 기준 코드와 짝지을 것이 없습니다.</translation>
</message>
<message>
<source>With the water at {level}, this cell is under it.</source>
<translation>수위가 {level}일 때 이 칸은 잠깁니다.</translation>
</message>
<message>
<source>With these shops, the distances add up to {n}.</source>
<translation>이 치킨집들을 남기면 거리의 합은 {n}입니다.</translation>
</message>
<message>
<source>With these walls, {n} {n:cell stays|cells stay} safe.</source>
<translation>이 벽들로는 {n}칸이 안전합니다.</translation>
</message>
<message>
<source>With this guess, the presses really are odd in just the lines marked 1. So it comes true.</source>
<translation>이 가정에서는 1로 표시한 줄만 실제로 홀수 번 눌립니다. 따라서 가정이 맞습니다.</translation>
</message>
<message>
<source>Word search</source>
<translation>단어 찾기</translation>
</message>
<message>
<source>Words had only these values or letters: {words}. For others, add a sample.</source>
<translation>문자열에는 다음 값이나 글자만 썼습니다: {words}. 다른 것도 시도하려면 예제를 추가하세요.</translation>
</message>
<message>
<source>Work it out, and try below.</source>
<translation>직접 풀고 아래에 입력해 보세요.</translation>
</message>
<message>
<source>Write a region of one colour as its digit, and any other as its four quarters in parentheses.</source>
<translation>한 색인 영역은 그 숫자로, 아니면 네 부분을 괄호로 묶어 적으세요.</translation>
</message>
<message>
<source>Write in each cell its distance from the 2. A wall gets 0, and an open cell that is cut off gets −1.</source>
<translation>칸마다 2까지의 거리를 쓰세요. 벽은 0이고, 갈 수 없는 빈칸은 −1입니다.</translation>
</message>
<message>
<source>Writes</source>
<translation>쓰기</translation>
</message>
<message>
<source>Writes to the cell</source>
<translation>이 칸에 쓴 기록</translation>
</message>
<message>
<source>Written</source>
<translation>적은 내용</translation>
</message>
<message>
<source>Wrong answer</source>
<translation>틀렸습니다</translation>
</message>
<message>
<source>Wrong cells</source>
<translation>틀린 칸</translation>
</message>
<message>
<source>Year {n}</source>
<translation>{n}년째</translation>
</message>
<message>
<source>You stopped the search before it had tried every kind of input.</source>
<translation>모든 종류의 입력을 시험하기 전에 찾기를 중지했습니다.</translation>
</message>
<message>
<source>Your code and its set-up are now the exercise “{name}”, in the list of problems.</source>
<translation>쓰던 코드와 설정은 이제 문제 목록의 연습 문제 “{name}”에 있습니다.</translation>
</message>
<message>
<source>Your presses: {n}.</source>
<translation>누른 횟수: {n}.</translation>
</message>
<message>
<source>Your run ends in turn {turn}, and the reference goes on.</source>
<translation>내 코드는 {turn}턴에서 끝나는데 기준 코드는 계속됩니다.</translation>
</message>
<message>
<source>Your run never works out {cell}.</source>
<translation>내 코드는 {cell} 값을 구하지 않습니다.</translation>
</message>
<message>
<source>Your table counts from another number, which is allowed for.</source>
<translation>내 표는 시작 값이 다르며, 그 차이는 감안했습니다.</translation>
</message>
<message>
<source>Yours</source>
<translation>내 출력</translation>
</message>
<message>
<source>Yours has {n} {n:number|numbers}, and the answer has {total}.</source>
<translation>내 답에는 수가 {n}개 있고, 정답에는 {total}개 있습니다.</translation>
</message>
<message>
<source>Yours has {yours} where {expected} is expected.</source>
<translation>{expected} 자리에 내 출력은 {yours}입니다.</translation>
</message>
<message>
<source>Yours is {rows} × {cols}, and the answer is {height} × {width}.</source>
<translation>내 답은 {rows} × {cols}, 정답은 {height} × {width}입니다.</translation>
</message>
<message>
<source>Yours:</source>
<translation>내 코드:</translation>
</message>
<message>
<source>Zero rows and columns</source>
<translation>행과 열을 0으로</translation>
</message>
<message>
<source>Zoom</source>
<translation>확대와 축소</translation>
</message>
<message>
<source>Zoom in</source>
<translation>확대</translation>
</message>
<message>
<source>Zoom out</source>
<translation>축소</translation>
</message>
<message>
<source>Zoom to the answer</source>
<translation>정답 위치 확대</translation>
</message>
<message>
<source>a .npy board holds numbers, not {kind}; pickles are never loaded</source>
<translation>.npy 판에는 수만 담을 수 있는데 {kind} 형식입니다. pickle은 불러오지 않습니다</translation>
</message>
<message>
<source>a .npy file can only hold cases of one size</source>
<translation>.npy 파일에는 크기가 같은 케이스만 담을 수 있습니다</translation>
</message>
<message>
<source>a JDK</source>
<translation>JDK</translation>
</message>
<message>
<source>a board has 1 to {most} cells a side, not {rows} × {cols}</source>
<translation>판의 한 변은 1칸 이상 {most}칸 이하여야 하는데 {rows} × {cols}입니다</translation>
</message>
<message>
<source>a board has two dimensions, and this array has {n}</source>
<translation>판은 2차원인데 이 배열은 {n}차원입니다</translation>
</message>
<message>
<source>a board may have at most {most} different symbols</source>
<translation>한 판에 쓸 수 있는 기호는 최대 {most}가지입니다</translation>
</message>
<message>
<source>a brick, with its power</source>
<translation>벽돌과 그 위력</translation>
</message>
<message>
<source>a call needs a name for every argument, or none</source>
<translation>call에는 모든 인자의 이름을 적거나, 하나도 적지 않아야 합니다</translation>
</message>
<message>
<source>a call of a function that yields needs “yield from”</source>
<translation>yield하는 함수를 부를 때는 “yield from”이 필요합니다</translation>
</message>
<message>
<source>a case has one grid, or one list that paints it</source>
<translation>한 케이스에는 격자 하나, 또는 격자를 칠하는 목록 하나만 있을 수 있습니다</translation>
</message>
<message>
<source>a cell of the highlight {name} is not on the board</source>
<translation>강조 표시 {name}의 칸이 보드 밖에 있습니다</translation>
</message>
<message>
<source>a cloud, with the water under it</source>
<translation>구름과 그 아래의 물</translation>
</message>
<message>
<source>a command</source>
<translation>명령</translation>
</message>
<message>
<source>a count is written like S=1, S=2..10 or S=any</source>
<translation>개수는 S=1, S=2..10, S=any처럼 씁니다</translation>
</message>
<message>
<source>a count is written like S=1, S=2..10 or S=any, not {text}</source>
<translation>개수는 S=1, S=2..10, S=any처럼 씁니다. 입력한 값: {text}</translation>
</message>
<message>
<source>a cut</source>
<translation>자른 선</translation>
</message>
<message>
<source>a doll, with its kind</source>
<translation>인형과 그 종류</translation>
</message>
<message>
<source>a file holds 1 to {most} cases, not {cases}</source>
<translation>한 파일의 케이스는 1개 이상 {most}개 이하여야 하는데 {cases}개입니다</translation>
</message>
<message>
<source>a file holds at most {most} cells in all</source>
<translation>한 파일에는 모두 합쳐 최대 {most}칸까지 담을 수 있습니다</translation>
</message>
<message>
<source>a file may be at most {gib} GiB</source>
<translation>파일은 최대 {gib} GiB까지 가능합니다</translation>
</message>
<message>
<source>a file may have at most {most} lines</source>
<translation>파일은 최대 {most}줄까지 가능합니다</translation>
</message>
<message>
<source>a file, a command, or pasted code</source>
<translation>파일, 명령 또는 붙여 넣은 코드</translation>
</message>
<message>
<source>a fish, with its size</source>
<translation>물고기와 그 크기</translation>
</message>
<message>
<source>a form names its cells in quotes, as in '{symbol}'</source>
<translation>형식에서 칸의 기호는 '{symbol}'처럼 따옴표 안에 씁니다</translation>
</message>
<message>
<source>a grid should stand here</source>
<translation>여기에는 격자가 와야 합니다</translation>
</message>
<message>
<source>a larger number is bluer</source>
<translation>큰 수일수록 진한 파란색</translation>
</message>
<message>
<source>a line that rules it out</source>
<translation>불가능하게 만드는 줄</translation>
</message>
<message>
<source>a list has at most {most} entries</source>
<translation>목록의 항목은 최대 {most}개입니다</translation>
</message>
<message>
<source>a list is written like: queries * row col</source>
<translation>목록은 이렇게 씁니다: queries * row col</translation>
</message>
<message>
<source>a list should stand here</source>
<translation>여기에는 목록이 와야 합니다</translation>
</message>
<message>
<source>a move</source>
<translation>이동</translation>
</message>
<message>
<source>a newer Gridwright wrote this file</source>
<translation>더 새로운 버전의 Gridwright가 만든 파일입니다</translation>
</message>
<message>
<source>a number from 0 to a million</source>
<translation>0부터 백만까지의 수</translation>
</message>
<message>
<source>a path with backslashes needs single quotes, as in 'C:\code\a.py'</source>
<translation>역슬래시가 든 경로는 'C:\code\a.py'처럼 작은따옴표로 감싸세요</translation>
</message>
<message>
<source>a picture can only hold a board of two colours</source>
<translation>그림에는 두 색으로 된 판만 담을 수 있습니다</translation>
</message>
<message>
<source>a picture can only hold one case</source>
<translation>그림에는 케이스를 하나만 담을 수 있습니다</translation>
</message>
<message>
<source>a place is row col, and a rectangle is top left bottom right or x1 y1 x2 y2</source>
<translation>좌표는 row col, 직사각형은 top left bottom right 또는 x1 y1 x2 y2로 씁니다</translation>
</message>
<message>
<source>a place, above the grid</source>
<translation>격자 위에 좌표 한 줄</translation>
</message>
<message>
<source>a pressed cell</source>
<translation>누른 칸</translation>
</message>
<message>
<source>a problem file must set PROBLEM to an engine.Problem</source>
<translation>문제 파일은 PROBLEM을 engine.Problem으로 정의해야 합니다</translation>
</message>
<message>
<source>a range runs from its least to its greatest</source>
<translation>범위는 작은 값부터 씁니다</translation>
</message>
<message>
<source>a read-only array cannot be turned in place</source>
<translation>읽기 전용 배열은 제자리에서 돌릴 수 없습니다</translation>
</message>
<message>
<source>a ring</source>
<translation>테두리</translation>
</message>
<message>
<source>a row</source>
<translation>행 하나가</translation>
</message>
<message>
<source>a row in brackets should stand here</source>
<translation>여기에는 괄호로 묶인 행이 와야 합니다</translation>
</message>
<message>
<source>a search needs PROBLEM and DIR, and takes no --reference or --checker; or give --tests</source>
<translation>탐색에는 PROBLEM과 DIR이 필요하고 --reference나 --checker는 쓸 수 없습니다. 아니면 --tests를 주세요</translation>
</message>
<message>
<source>a shark, with its size</source>
<translation>상어와 그 크기</translation>
</message>
<message>
<source>a shark, with its size; its speed is in the corner</source>
<translation>상어와 그 크기(모서리의 수는 속력)</translation>
</message>
<message>
<source>a shortest path</source>
<translation>최단 경로 하나</translation>
</message>
<message>
<source>a simulation must return its answer</source>
<translation>시뮬레이션은 답을 return해야 합니다</translation>
</message>
<message>
<source>a simulation must yield a State</source>
<translation>시뮬레이션은 State를 yield해야 합니다</translation>
</message>
<message>
<source>a source may have at most {n} KiB</source>
<translation>소스는 {n} KiB 이하여야 합니다</translation>
</message>
<message>
<source>a source's name must end in one of {kinds}</source>
<translation>소스 파일의 이름은 {kinds} 중 하나로 끝나야 합니다</translation>
</message>
<message>
<source>a space stands in this row</source>
<translation>이 행에 공백이 있습니다</translation>
</message>
<message>
<source>a state needs a Stage, and a Highlight for each key of what it shows</source>
<translation>상태에는 Stage가 필요하고, 표시할 것의 키는 모두 Highlight여야 합니다</translation>
</message>
<message>
<source>a state that lists choices needs best=min or best=max</source>
<translation>선택을 나열하는 상태에는 best=min 또는 best=max가 필요합니다</translation>
</message>
<message>
<source>a state's cells must keep the size of the board</source>
<translation>상태의 칸은 보드와 크기가 같아야 합니다</translation>
</message>
<message>
<source>a table of texts</source>
<translation>문자열의 표</translation>
</message>
<message>
<source>a test is text, and this file is not</source>
<translation>테스트는 텍스트여야 하는데 이 파일은 아닙니다</translation>
</message>
<message>
<source>a text may hold at most {most} examples</source>
<translation>예제는 한 번에 {most}개까지 읽을 수 있습니다</translation>
</message>
<message>
<source>a whole number from 0 to a million</source>
<translation>0부터 백만까지의 정수</translation>
</message>
<message>
<source>above it</source>
<translation>위쪽</translation>
</message>
<message>
<source>added</source>
<translation>더함</translation>
</message>
<message>
<source>added to the queue</source>
<translation>큐에 넣음</translation>
</message>
<message>
<source>after</source>
<translation>후</translation>
</message>
<message>
<source>against</source>
<translation>비교</translation>
</message>
<message>
<source>alive</source>
<translation>살아 있음</translation>
</message>
<message>
<source>alive in the next generation</source>
<translation>칸이 다음 세대에 살아 있음</translation>
</message>
<message>
<source>all up to the square's far corner</source>
<translation>정사각형의 오른쪽 아래까지 전부</translation>
</message>
<message>
<source>an input to replay may have at most {n} MiB</source>
<translation>재생할 입력은 {n} MiB 이하여야 합니다</translation>
</message>
<message>
<source>another program</source>
<translation>다른 프로그램</translation>
</message>
<message>
<source>another test is called {name}</source>
<translation>{name} 이름의 테스트가 이미 있습니다</translation>
</message>
<message>
<source>any of {functions} could be the solution: take the others out</source>
<translation>{functions} 중 어느 것이 풀이 함수인지 알 수 없습니다. 나머지를 지우세요</translation>
</message>
<message>
<source>apple</source>
<translation>사과</translation>
</message>
<message>
<source>around the present cell</source>
<translation>현재 칸 주변</translation>
</message>
<message>
<source>as some are never reached</source>
<translation> (닿지 못하는 칸이 있음)</translation>
</message>
<message>
<source>as there is no path</source>
<translation> (경로 없음)</translation>
</message>
<message>
<source>as {items}, counted from {origin}, {numbers} does not lie on the {rows} × {cols} board</source>
<translation>{numbers}: {origin}부터 세는 {items} 값으로 보면 {rows} × {cols} 판을 벗어납니다</translation>
</message>
<message>
<source>as {items}, {numbers} ends before it begins</source>
<translation>{items}(으)로 읽으면 {numbers}은(는) 끝이 시작보다 앞에 있습니다</translation>
</message>
<message>
<source>at the edge</source>
<translation>가장자리에</translation>
</message>
<message>
<source>at the end</source>
<translation>마지막 모습</translation>
</message>
<message>
<source>automatic</source>
<translation>자동</translation>
</message>
<message>
<source>away from the edge</source>
<translation>가장자리 안쪽에</translation>
</message>
<message>
<source>bare soil</source>
<translation>빈 땅</translation>
</message>
<message>
<source>becomes a column</source>
<translation>열이 됩니다</translation>
</message>
<message>
<source>before</source>
<translation>전</translation>
</message>
<message>
<source>best so far</source>
<translation>지금까지의 최선</translation>
</message>
<message>
<source>black</source>
<translation>검은색</translation>
</message>
<message>
<source>black in its column</source>
<translation>같은 열의 검은 돌</translation>
</message>
<message>
<source>black in its row</source>
<translation>같은 행의 검은 돌</translation>
</message>
<message>
<source>black stones in the column</source>
<translation>그 열의 검은 돌 수</translation>
</message>
<message>
<source>black stones in the row</source>
<translation>그 행의 검은 돌 수</translation>
</message>
<message>
<source>blank</source>
<translation>빈칸</translation>
</message>
<message>
<source>blue</source>
<translation>파란색</translation>
</message>
<message>
<source>boards: each stone is black or white</source>
<translation>가지 판: 돌마다 흑 또는 백</translation>
</message>
<message>
<source>bottom</source>
<translation>아래</translation>
</message>
<message>
<source>bound the sides with a clause of their own, like: sides 2..10</source>
<translation>변의 범위는 따로 적습니다. 예: sides 2..10</translation>
</message>
<message>
<source>brackets nest deeper than {most} levels</source>
<translation>괄호가 {most}겹보다 깊게 중첩되어 있습니다</translation>
</message>
<message>
<source>broken</source>
<translation>부숨</translation>
</message>
<message>
<source>cabbage</source>
<translation>배추</translation>
</message>
<message>
<source>calls that wait for it</source>
<translation>이 호출을 기다리는 호출</translation>
</message>
<message>
<source>camera</source>
<translation>카메라</translation>
</message>
<message>
<source>cannot be made white</source>
<translation> 흰색으로 만들 수 없음</translation>
</message>
<message>
<source>cannot be reached</source>
<translation>갈 수 없음</translation>
</message>
<message>
<source>case #{n}</source>
<translation>케이스 #{n}</translation>
</message>
<message>
<source>case {case} should begin here, with a header like the first case's</source>
<translation>여기서 {case}번째 케이스가 첫 케이스처럼 크기를 적은 줄로 시작해야 합니다</translation>
</message>
<message>
<source>cases whose cells are listed</source>
<translation>칸을 좌표로 주는 여러 케이스</translation>
</message>
<message>
<source>caught in all</source>
<translation>만큼 잡음</translation>
</message>
<message>
<source>cells must be a two-dimensional array of integers</source>
<translation>cells는 2차원 정수 배열이어야 합니다</translation>
</message>
<message>
<source>cells on the shortest path</source>
<translation>칸 (최단 경로)</translation>
</message>
<message>
<source>changed in this step</source>
<translation>이 단계에서 바뀜</translation>
</message>
<message>
<source>chessboard with a black corner</source>
<translation>검은색으로 시작하는 체스판</translation>
</message>
<message>
<source>chessboard with a white corner</source>
<translation>흰색으로 시작하는 체스판</translation>
</message>
<message>
<source>cleared</source>
<translation>0이 됨</translation>
</message>
<message>
<source>clockwise</source>
<translation> 시계 방향</translation>
</message>
<message>
<source>col</source>
<translation>열</translation>
</message>
<message>
<source>column</source>
<translation>열</translation>
</message>
<message>
<source>command</source>
<translation>명령</translation>
</message>
<message>
<source>commands</source>
<translation>명령 목록</translation>
</message>
<message>
<source>counted</source>
<translation>센 조각</translation>
</message>
<message>
<source>counted, in this order</source>
<translation>센 조각과 그 순서</translation>
</message>
<message>
<source>counter-clockwise</source>
<translation> 반시계 방향</translation>
</message>
<message>
<source>counts need a small alphabet, with one symbol left free</source>
<translation>개수를 고정하려면 기호 종류가 적고, 고정하지 않은 기호가 하나는 있어야 합니다</translation>
</message>
<message>
<source>dead</source>
<translation>죽어 있음</translation>
</message>
<message>
<source>differs</source>
<translation>다름</translation>
</message>
<message>
<source>differs from the chessboard</source>
<translation>체스판과 다른 칸</translation>
</message>
<message>
<source>direction</source>
<translation>방향</translation>
</message>
<message>
<source>distance</source>
<translation>거리</translation>
</message>
<message>
<source>dots from the top-left corner to here</source>
<translation>왼쪽 위부터 여기까지의 점 개수</translation>
</message>
<message>
<source>dry</source>
<translation>마른 땅</translation>
</message>
<message>
<source>dust left</source>
<translation>만큼 먼지 남음</translation>
</message>
<message>
<source>each region in its own colour</source>
<translation>영역마다 다른 색</translation>
</message>
<message>
<source>empty</source>
<translation>비어 있음</translation>
</message>
<message>
<source>entry {n} of {list}: {reason}</source>
<translation>{list}의 {n}번째 항목: {reason}</translation>
</message>
<message>
<source>even</source>
<translation>짝수</translation>
</message>
<message>
<source>every line is a row of the board</source>
<translation>모든 줄이 판의 행</translation>
</message>
<message>
<source>expected {items} here, but found {n} {n:value|values}</source>
<translation>여기에 올 값은 {items}인데, {n}개가 있습니다</translation>
</message>
<message>
<source>floor</source>
<translation>바닥</translation>
</message>
<message>
<source>fresh</source>
<translation>신선함</translation>
</message>
<message>
<source>from the outside in</source>
<translation>바깥에서 안쪽으로</translation>
</message>
<message>
<source>give a sample, or a form that names its cells, such as: rows cols; grid .#</source>
<translation>예제를 주거나, 칸의 기호를 적은 형식을 주세요. 예: rows cols; grid .#</translation>
</message>
<message>
<source>goal</source>
<translation>도착</translation>
</message>
<message>
<source>green</source>
<translation>초록</translation>
</message>
<message>
<source>has moved already</source>
<translation>이미 옮긴 칸</translation>
</message>
<message>
<source>head of {name}</source>
<translation>{name}의 머리</translation>
</message>
<message>
<source>heading</source>
<translation>방향</translation>
</message>
<message>
<source>high</source>
<translation>상한</translation>
</message>
<message>
<source>hours</source>
<translation>시간</translation>
</message>
<message>
<source>house</source>
<translation>집</translation>
</message>
<message>
<source>how many times</source>
<translation>들어 있는 횟수</translation>
</message>
<message>
<source>how often the stone is flipped</source>
<translation>돌이 뒤집히는 횟수</translation>
</message>
<message>
<source>in all</source>
<translation> (거리의 합)</translation>
</message>
<message>
<source>in area</source>
<translation>칸 넓이</translation>
</message>
<message>
<source>in the first column</source>
<translation>첫 열에</translation>
</message>
<message>
<source>in the first row</source>
<translation>첫 행에</translation>
</message>
<message>
<source>in the form, at {clause}: {reason}</source>
<translation>형식의 {clause} 부분: {reason}</translation>
</message>
<message>
<source>in the last column</source>
<translation>마지막 열에</translation>
</message>
<message>
<source>in the last row</source>
<translation>마지막 행에</translation>
</message>
<message>
<source>in the queue</source>
<translation>큐에 있음</translation>
</message>
<message>
<source>in {name}</source>
<translation>{name}에 있음</translation>
</message>
<message>
<source>inferred from the tests, or else from the board</source>
<translation>테스트에서, 없으면 판에서 추론</translation>
</message>
<message>
<source>is all {colour}: one piece</source>
<translation>모두 {colour}이므로 한 조각입니다</translation>
</message>
<message>
<source>is mixed: cut it into {parts}</source>
<translation>섞여 있으므로 {parts}등분합니다</translation>
</message>
<message>
<source>is the largest tile</source>
<translation> (가장 큰 타일)</translation>
</message>
<message>
<source>it is open in another program</source>
<translation>다른 프로그램에서 열려 있습니다</translation>
</message>
<message>
<source>it is read-only, or you lack permission</source>
<translation>읽기 전용이거나 권한이 없습니다</translation>
</message>
<message>
<source>it lands here</source>
<translation>여기로 갑니다</translation>
</message>
<message>
<source>its neighbours</source>
<translation>이웃</translation>
</message>
<message>
<source>its own stone, if black, is in both</source>
<translation>자기 돌이 검으면 두 번 셈</translation>
</message>
<message>
<source>its region's number</source>
<translation>속한 영역의 번호</translation>
</message>
<message>
<source>its row</source>
<translation>그 칸의 행</translation>
</message>
<message>
<source>its size</source>
<translation>영역의 크기</translation>
</message>
<message>
<source>its trail</source>
<translation>지나온 길</translation>
</message>
<message>
<source>just cleared</source>
<translation>방금 지움</translation>
</message>
<message>
<source>just one</source>
<translation>하나뿐</translation>
</message>
<message>
<source>just written</source>
<translation>방금 쓴 칸</translation>
</message>
<message>
<source>keep</source>
<translation>남길 수</translation>
</message>
<message>
<source>land</source>
<translation>땅</translation>
</message>
<message>
<source>leave it</source>
<translation>누르지 않습니다</translation>
</message>
<message>
<source>left</source>
<translation>왼쪽</translation>
</message>
<message>
<source>left of it</source>
<translation>왼쪽</translation>
</message>
<message>
<source>line {n}</source>
<translation>{n}번 줄</translation>
</message>
<message>
<source>lines cleared (rows, columns)</source>
<translation>줄 (행, 열)</translation>
</message>
<message>
<source>lines {first}–{last}</source>
<translation>{first}–{last}번 줄</translation>
</message>
<message>
<source>list {n}</source>
<translation>{n}번째 목록</translation>
</message>
<message>
<source>low</source>
<translation>하한</translation>
</message>
<message>
<source>marked cells</source>
<translation>표시된 칸</translation>
</message>
<message>
<source>min({a}, {b}) = {least}</source>
<translation>min({a}, {b}) = {least}</translation>
</message>
<message>
<source>mixed: cut it</source>
<translation>섞임: 자릅니다</translation>
</message>
<message>
<source>moves</source>
<translation>이동 목록</translation>
</message>
<message>
<source>moves to the farthest cell</source>
<translation>번 이동 (가장 먼 칸)</translation>
</message>
<message>
<source>n rectangles below it</source>
<translation>격자 아래에 직사각형 n개</translation>
</message>
<message>
<source>neither program printed, returned or changed anything, so there is nothing to compare</source>
<translation>두 프로그램 모두 아무것도 출력하거나 반환하거나 바꾸지 않아 비교할 것이 없습니다</translation>
</message>
<message>
<source>no board fits these bounds</source>
<translation>이 조건에 맞는 판이 없습니다</translation>
</message>
<message>
<source>no earlier number is named {name}</source>
<translation>앞에 나온 수 가운데 이런 이름이 없습니다: {name}</translation>
</message>
<message>
<source>no house</source>
<translation>집 없음</translation>
</message>
<message>
<source>no press</source>
<translation>누르지 않음</translation>
</message>
<message>
<source>no temporary folder can be made: set TMPDIR to a folder that you may write in</source>
<translation>임시 폴더를 만들 수 없습니다. TMPDIR을 쓰기 가능한 폴더로 지정하세요</translation>
</message>
<message>
<source>none, or such as 1e-6</source>
<translation>없음, 또는 1e-6 등</translation>
</message>
<message>
<source>not run yet</source>
<translation>아직 실행 안 함</translation>
</message>
<message>
<source>noted so far</source>
<translation>지금까지 적어 둔 줄</translation>
</message>
<message>
<source>nothing</source>
<translation>없음</translation>
</message>
<message>
<source>nothing new</source>
<translation>새 칸 없음</translation>
</message>
<message>
<source>nothing to compare with</source>
<translation>비교할 출력 없음</translation>
</message>
<message>
<source>now</source>
<translation>지금</translation>
</message>
<message>
<source>numbers</source>
<translation>정수</translation>
</message>
<message>
<source>numbers from {low} to {high}</source>
<translation>{low}부터 {high}까지의 정수</translation>
</message>
<message>
<source>numpy left cells out at '...': save the array with numpy.save instead</source>
<translation>numpy가 '...' 자리의 칸을 생략했습니다. numpy.save로 배열을 저장하세요</translation>
</message>
<message>
<source>odd</source>
<translation>홀수</translation>
</message>
<message>
<source>one colour: keep it</source>
<translation>한 색: 그대로 둡니다</translation>
</message>
<message>
<source>one of the paths</source>
<translation>경로 하나</translation>
</message>
<message>
<source>only a source file can be replayed: {kinds}</source>
<translation>소스 파일({kinds})만 재생할 수 있습니다</translation>
</message>
<message>
<source>only a square numpy array can be turned in place</source>
<translation>정사각 numpy 배열만 제자리에서 돌릴 수 있습니다</translation>
</message>
<message>
<source>only its centre has changed</source>
<translation>중심만 바뀝니다</translation>
</message>
<message>
<source>only text can hold a board of more than two symbols</source>
<translation>기호가 세 가지 이상인 판은 텍스트로만 저장할 수 있습니다</translation>
</message>
<message>
<source>only {kinds} files are built here. Build this one yourself, and give the command that runs it, as in {command}</source>
<translation>여기서는 {kinds} 파일만 빌드합니다. 직접 빌드한 뒤 {command}처럼 실행 명령을 입력하세요</translation>
</message>
<message>
<source>open</source>
<translation>길</translation>
</message>
<message>
<source>optional: drops illegal inputs</source>
<translation>선택: 잘못된 입력을 거름</translation>
</message>
<message>
<source>optional: judges the output</source>
<translation>선택: 출력을 채점</translation>
</message>
<message>
<source>optional: prints an input for a seed</source>
<translation>선택: 시드를 받아 입력을 출력</translation>
</message>
<message>
<source>optional: runs in place of the code</source>
<translation>선택: 코드 대신 실행할 명령</translation>
</message>
<message>
<source>or repaint all the others</source>
<translation>또는 나머지를 칠하면</translation>
</message>
<message>
<source>paint takes one place or one rectangle</source>
<translation>paint 뒤에는 좌표 하나나 직사각형 하나가 옵니다</translation>
</message>
<message>
<source>painted</source>
<translation>색칠됨</translation>
</message>
<message>
<source>past this edge</source>
<translation>이 가장자리 밖</translation>
</message>
<message>
<source>paths from here to the goal</source>
<translation>여기서 도착 칸까지의 경로 수</translation>
</message>
<message>
<source>paths to here</source>
<translation>여기까지의 경로 수</translation>
</message>
<message>
<source>pieces (white, blue)</source>
<translation>조각 (흰색, 파란색)</translation>
</message>
<message>
<source>pieces (−1, 0, 1)</source>
<translation>조각 (−1, 0, 1)</translation>
</message>
<message>
<source>pipe</source>
<translation>파이프</translation>
</message>
<message>
<source>press a cell if its row and column hold an odd number of black stones in all</source>
<translation>같은 행과 열의 검은 돌이 모두 홀수 개인 칸을 누름</translation>
</message>
<message>
<source>press every cell of a cross</source>
<translation>십자의 칸을 모두 누르면</translation>
</message>
<message>
<source>press it</source>
<translation>누릅니다</translation>
</message>
<message>
<source>puddle</source>
<translation>웅덩이</translation>
</message>
<message>
<source>queries</source>
<translation>질의</translation>
</message>
<message>
<source>read</source>
<translation>읽음</translation>
</message>
<message>
<source>red</source>
<translation>빨강</translation>
</message>
<message>
<source>red and green alike</source>
<translation>빨강과 초록을 같게</translation>
</message>
<message>
<source>region {number}: {n} {n:cell|cells} counted</source>
<translation>영역 {number}: {n}칸 셈</translation>
</message>
<message>
<source>regions in three colours, and with red and green alike</source>
<translation>개 영역 (세 색일 때, 빨강과 초록이 같을 때)</translation>
</message>
<message>
<source>repaint the dotted cells</source>
<translation>점이 있는 칸을 칠하면</translation>
</message>
<message>
<source>right</source>
<translation>오른쪽</translation>
</message>
<message>
<source>ring by ring</source>
<translation>테두리별로</translation>
</message>
<message>
<source>ripe</source>
<translation>익음</translation>
</message>
<message>
<source>rotten</source>
<translation>썩음</translation>
</message>
<message>
<source>row</source>
<translation>행</translation>
</message>
<message>
<source>rows {top:@}–{bottom:@}, columns {left:@}–{right:@}</source>
<translation>{top:@}–{bottom:@}행, {left:@}–{right:@}열</translation>
</message>
<message>
<source>sand lost</source>
<translation>만큼 모래 잃음</translation>
</message>
<message>
<source>sand that arrives</source>
<translation>날아온 모래</translation>
</message>
<message>
<source>seconds</source>
<translation>초</translation>
</message>
<message>
<source>sets of presses: each cell is in or out</source>
<translation>가지 방법: 칸마다 누르거나 말거나</translation>
</message>
<message>
<source>sharks</source>
<translation>상어 목록</translation>
</message>
<message>
<source>shop</source>
<translation>치킨집</translation>
</message>
<message>
<source>shots</source>
<translation>구슬 수</translation>
</message>
<message>
<source>sides are written like 2..10, from 1 to {most}</source>
<translation>sides는 2..10처럼 쓰며, 1부터 {most}까지입니다</translation>
</message>
<message>
<source>size</source>
<translation>크기</translation>
</message>
<message>
<source>solid ground</source>
<translation>막힌 땅</translation>
</message>
<message>
<source>speed</source>
<translation>속력</translation>
</message>
<message>
<source>start</source>
<translation>시작</translation>
</message>
<message>
<source>start and goal</source>
<translation>시작과 도착</translation>
</message>
<message>
<source>steps from the shark</source>
<translation>상어로부터의 거리</translation>
</message>
<message>
<source>taken away</source>
<translation>뺌</translation>
</message>
<message>
<source>taken off</source>
<translation>뺌</translation>
</message>
<message>
<source>taken off twice</source>
<translation>두 번 뺀 부분</translation>
</message>
<message>
<source>target</source>
<translation>목표 지점</translation>
</message>
<message>
<source>tests may have at most {n} MiB in all</source>
<translation>테스트는 모두 합쳐 {n} MiB까지입니다</translation>
</message>
<message>
<source>text</source>
<translation>텍스트</translation>
</message>
<message>
<source>text in quotes</source>
<translation>따옴표로 감싼 문자열</translation>
</message>
<message>
<source>that of the last is the same one</source>
<translation>마지막 칸도 같은 사이클</translation>
</message>
<message>
<source>the angler's column</source>
<translation>낚시꾼이 있는 열</translation>
</message>
<message>
<source>the array on line {line}</source>
<translation>{line:첫 |#}번째 줄의 배열</translation>
</message>
<message>
<source>the basket, with its top at the right</source>
<translation>바구니 (오른쪽이 맨 위)</translation>
</message>
<message>
<source>the blue marble</source>
<translation>파란 구슬</translation>
</message>
<message>
<source>the board</source>
<translation>판</translation>
</message>
<message>
<source>the borders of regions</source>
<translation>영역의 경계</translation>
</message>
<message>
<source>the broken wall</source>
<translation>부순 벽</translation>
</message>
<message>
<source>the cells are one word, like .#SE or 0..9</source>
<translation>칸은 .#SE나 0..9처럼 한 단어로 씁니다</translation>
</message>
<message>
<source>the cells that move</source>
<translation>움직이는 칸</translation>
</message>
<message>
<source>the centre</source>
<translation>중심</translation>
</message>
<message>
<source>the cheapest square</source>
<translation>비용이 가장 적은 정사각형</translation>
</message>
<message>
<source>the checker</source>
<translation>채점기</translation>
</message>
<message>
<source>the checker failed ({detail})</source>
<translation>채점기가 실패했습니다({detail})</translation>
</message>
<message>
<source>the checker rejects the expected output itself ({detail})</source>
<translation>채점기가 기대 출력 자체를 틀렸다고 합니다({detail})</translation>
</message>
<message>
<source>the claw</source>
<translation>크레인</translation>
</message>
<message>
<source>the clipboard holds no code</source>
<translation>클립보드에 코드가 없습니다</translation>
</message>
<message>
<source>the column that was shot</source>
<translation>구슬을 쏜 열</translation>
</message>
<message>
<source>the columns come first</source>
<translation>열의 수가 먼저</translation>
</message>
<message>
<source>the command {command} has an unclosed quote</source>
<translation>명령에 닫히지 않은 따옴표가 있습니다: {command}</translation>
</message>
<message>
<source>the corner, taken away twice</source>
<translation>두 번 뺀 부분</translation>
</message>
<message>
<source>the cross of a cell</source>
<translation>한 칸의 십자</translation>
</message>
<message>
<source>the cycle of the first cell</source>
<translation>첫 칸의 사이클</translation>
</message>
<message>
<source>the diagonal</source>
<translation>대각선</translation>
</message>
<message>
<source>the die, seen from above</source>
<translation>위에서 본 주사위</translation>
</message>
<message>
<source>the disk is full</source>
<translation>디스크가 가득 찼습니다</translation>
</message>
<message>
<source>the disk is read-only</source>
<translation>디스크가 읽기 전용입니다</translation>
</message>
<message>
<source>the distances in the queue</source>
<translation>큐에 든 칸의 거리</translation>
</message>
<message>
<source>the entries that it comes from</source>
<translation>이 값을 만드는 값</translation>
</message>
<message>
<source>the entry above</source>
<translation>위 칸의 값</translation>
</message>
<message>
<source>the entry to the left</source>
<translation>왼쪽 칸의 값</translation>
</message>
<message>
<source>the file ends before its last cell</source>
<translation>마지막 칸이 나오기 전에 파일이 끝났습니다</translation>
</message>
<message>
<source>the file has only {n} {n:case|cases}</source>
<translation>파일에 케이스가 {n}개뿐입니다</translation>
</message>
<message>
<source>the file is damaged</source>
<translation>파일이 손상되었습니다</translation>
</message>
<message>
<source>the file is empty</source>
<translation>파일이 비어 있습니다</translation>
</message>
<message>
<source>the file or its folder does not exist</source>
<translation>파일이나 폴더가 없습니다</translation>
</message>
<message>
<source>the file says {cases} cases, but holds {found}</source>
<translation>케이스가 {cases}개라고 적혀 있지만 {found}개뿐입니다</translation>
</message>
<message>
<source>the file says {cases} {cases:case|cases}, but another begins here</source>
<translation>케이스가 {cases}개라고 적혀 있지만 여기서 하나가 더 시작됩니다</translation>
</message>
<message>
<source>the first and last cells</source>
<translation>첫 칸과 마지막 칸</translation>
</message>
<message>
<source>the first line counts the cases</source>
<translation>첫 줄은 케이스 수</translation>
</message>
<message>
<source>the first line counts the cases, and each has a header</source>
<translation>첫 줄은 케이스 수이고 케이스마다 크기를 적은 줄이 있음</translation>
</message>
<message>
<source>the first line gives the board's size</source>
<translation>첫 줄은 판의 크기</translation>
</message>
<message>
<source>the first line numbers the columns</source>
<translation>첫 줄은 열 번호</translation>
</message>
<message>
<source>the folder of this exercise is gone</source>
<translation>이 연습 문제의 폴더가 없어졌습니다</translation>
</message>
<message>
<source>the form has nothing that this rule could be about</source>
<translation>이 규칙을 적용할 대상이 형식에 없습니다</translation>
</message>
<message>
<source>the form has {wanted} arguments, and this has {n}</source>
<translation>형식의 인자는 {wanted}개인데, 여기에는 {n}개가 있습니다</translation>
</message>
<message>
<source>the form is: {form}</source>
<translation>입력 형식은 {form}</translation>
</message>
<message>
<source>the form {form} has no place for this line</source>
<translation>{form} 형식에는 이 줄이 들어갈 자리가 없습니다</translation>
</message>
<message>
<source>the four cells of this cycle</source>
<translation>이 사이클의 네 칸</translation>
</message>
<message>
<source>the fugitive</source>
<translation>탈주범</translation>
</message>
<message>
<source>the generator</source>
<translation>생성기</translation>
</message>
<message>
<source>the generator failed with the seed {seed} ({detail})</source>
<translation>생성기가 시드 {seed}에서 실패했습니다({detail})</translation>
</message>
<message>
<source>the generator printed nothing with the seed {seed}</source>
<translation>생성기가 시드 {seed}에서 아무것도 출력하지 않았습니다</translation>
</message>
<message>
<source>the grid is {rows} × {cols}, and the arguments give another size</source>
<translation>격자는 {rows} × {cols}인데, 인자의 크기는 다릅니다</translation>
</message>
<message>
<source>the header of this .npy file is damaged</source>
<translation>.npy 파일의 헤더가 손상되었습니다</translation>
</message>
<message>
<source>the header says {rows} {rows:row|rows}, but here is one more</source>
<translation>첫 줄에는 {rows}행이라고 적혀 있지만 여기에 행이 더 있습니다</translation>
</message>
<message>
<source>the header says {rows} {rows:row|rows}, but the board has {found}</source>
<translation>첫 줄에는 {rows}행이라고 적혀 있지만 판은 {found}행입니다</translation>
</message>
<message>
<source>the highlight {name} cannot show {entry}</source>
<translation>강조 표시 {name}에는 {entry}을(를) 나타낼 수 없습니다</translation>
</message>
<message>
<source>the hole</source>
<translation>구멍</translation>
</message>
<message>
<source>the input ends here, {n} {n:line|lines} short of: {part}</source>
<translation>입력이 여기서 끝나 {n}줄이 모자랍니다: {part}</translation>
</message>
<message>
<source>the input gives no {name}: write it as {form}</source>
<translation>입력에 {name} 값이 없습니다. {form} 형식으로 쓰세요</translation>
</message>
<message>
<source>the input gives no {name}: write it as {form}, or add --set {key}=NUMBER</source>
<translation>입력에 {name} 값이 없습니다. {form} 형식으로 쓰거나 --set {key}=NUMBER를 붙이세요</translation>
</message>
<message>
<source>the input should end with the line {line}</source>
<translation>입력은 {line} 줄로 끝나야 합니다</translation>
</message>
<message>
<source>the largest square</source>
<translation>가장 큰 정사각형</translation>
</message>
<message>
<source>the last</source>
<translation>마지막</translation>
</message>
<message>
<source>the last line</source>
<translation>마지막 줄</translation>
</message>
<message>
<source>the list</source>
<translation>목록</translation>
</message>
<message>
<source>the listing of {name} has no {text} to replace</source>
<translation>{name}의 코드에 바꿀 {text}이(가) 없습니다</translation>
</message>
<message>
<source>the marked stones have changed</source>
<translation>표시한 돌이 바뀝니다</translation>
</message>
<message>
<source>the name must end in .gif</source>
<translation>이름이 .gif로 끝나야 합니다</translation>
</message>
<message>
<source>the name must end in .png, .svg or .pdf, or with --steps in .gif</source>
<translation>이름은 .png, .svg, .pdf로, --steps를 쓸 때는 .gif로 끝나야 합니다</translation>
</message>
<message>
<source>the name {name} is used twice</source>
<translation>같은 이름이 두 번 쓰였습니다: {name}</translation>
</message>
<message>
<source>the nearest food</source>
<translation>가장 가까운 먹이</translation>
</message>
<message>
<source>the odd lines flip these stones</source>
<translation>홀수인 줄이 이 돌들을 뒤집고</translation>
</message>
<message>
<source>the order</source>
<translation>순서</translation>
</message>
<message>
<source>the parity rule needs even sides, so solutions were compared</source>
<translation>홀짝 규칙은 변이 짝수일 때만 맞으므로 여러 해를 비교함</translation>
</message>
<message>
<source>the picture is damaged ({detail})</source>
<translation>그림이 손상되었습니다({detail})</translation>
</message>
<message>
<source>the places</source>
<translation>주어진 위치</translation>
</message>
<message>
<source>the point in {cell} could mark thousands: write it without one</source>
<translation>{cell}의 점은 천 단위 구분일 수도 있습니다. 점 없이 적으세요</translation>
</message>
<message>
<source>the present cell</source>
<translation>현재 칸</translation>
</message>
<message>
<source>the range holds no step: they run from 1 to {total}</source>
<translation>이 범위에는 단계가 없습니다. 단계는 1부터 {total}까지입니다</translation>
</message>
<message>
<source>the rectangle</source>
<translation>직사각형</translation>
</message>
<message>
<source>the red marble</source>
<translation>빨간 구슬</translation>
</message>
<message>
<source>the reference</source>
<translation>기준 코드</translation>
</message>
<message>
<source>the reference rejected {n} of the generator's {made} inputs ({detail})</source>
<translation>기준 코드가 생성기의 입력 {made}개 중 {n}개에서 실패했습니다({detail})</translation>
</message>
<message>
<source>the reference rejected {n} of {made} inputs ({detail}): check the form, which is {form}</source>
<translation>기준 코드가 입력 {made}개 중 {n}개에서 실패했습니다({detail}). 형식을 확인하세요: {form}</translation>
</message>
<message>
<source>the robot</source>
<translation>로봇</translation>
</message>
<message>
<source>the sample must be text, as a program would read it</source>
<translation>예제 입력은 프로그램이 읽을 수 있는 텍스트여야 합니다</translation>
</message>
<message>
<source>the samples do not have the same form</source>
<translation>예제들의 형식이 서로 다릅니다</translation>
</message>
<message>
<source>the shark's start</source>
<translation>상어의 시작 칸</translation>
</message>
<message>
<source>the side of the square that ends here</source>
<translation>여기서 끝나는 정사각형의 변</translation>
</message>
<message>
<source>the sides are swapped: this problem gives the number of columns first</source>
<translation>두 변이 바뀌었습니다. 이 문제는 열의 수가 먼저입니다</translation>
</message>
<message>
<source>the sides are swapped: this problem gives the number of rows first</source>
<translation>두 변이 바뀌었습니다. 이 문제는 행의 수가 먼저입니다</translation>
</message>
<message>
<source>the size must be given once, before the grid: rows cols, cols rows, or side</source>
<translation>크기는 격자 앞에 한 번 적어야 합니다: rows cols, cols rows 또는 side</translation>
</message>
<message>
<source>the snake</source>
<translation>뱀</translation>
</message>
<message>
<source>the solve function of {id} must return a Result</source>
<translation>{id} 문제의 solve 함수는 Result를 반환해야 합니다</translation>
</message>
<message>
<source>the sum up to here</source>
<translation>여기까지의 합</translation>
</message>
<message>
<source>the symbols {symbols}</source>
<translation>기호 {symbols}</translation>
</message>
<message>
<source>the tests</source>
<translation>테스트</translation>
</message>
<message>
<source>the tornado</source>
<translation>토네이도</translation>
</message>
<message>
<source>the validator</source>
<translation>검증기</translation>
</message>
<message>
<source>the validator dropped {n} of {made} inputs ({detail}): narrow the form</source>
<translation>검증기가 입력 {made}개 중 {n}개를 걸렀습니다({detail}). 형식의 범위를 좁히세요</translation>
</message>
<message>
<source>the validator rejects a sample ({detail})</source>
<translation>검증기가 예제를 통과시키지 않습니다({detail})</translation>
</message>
<message>
<source>their overlap, counted twice</source>
<translation>두 번 센 부분</translation>
</message>
<message>
<source>there are more rows here than the limit of {most}</source>
<translation>행이 한도인 {most}개보다 많습니다</translation>
</message>
<message>
<source>there are no .in and .out files in this folder</source>
<translation>이 폴더에는 .in, .out 파일이 없습니다</translation>
</message>
<message>
<source>there is no problem {name}; `gridwright problems` lists them, or give a .py file</source>
<translation>{name} 문제는 없습니다. `gridwright problems`로 목록을 보거나 .py 파일을 지정하세요</translation>
</message>
<message>
<source>there is no problem {name}; did you mean {names}?</source>
<translation>{name} 문제는 없습니다. 혹시 {names} 중 하나인가요?</translation>
</message>
<message>
<source>there is no reading {pick}: this text has {n}</source>
<translation>{pick}번 해석은 없습니다. 이 텍스트의 해석은 {n}가지입니다</translation>
</message>
<message>
<source>there is no replay, so no animation was written</source>
<translation>재생할 기록이 없어 애니메이션을 만들지 않았습니다</translation>
</message>
<message>
<source>there is no source file ({kinds}) in this folder</source>
<translation>이 폴더에 소스 파일({kinds})이 없습니다</translation>
</message>
<message>
<source>there is no step {step}: this run has {total}</source>
<translation>{step}단계는 없습니다. 전체가 {total}단계입니다</translation>
</message>
<message>
<source>there may be at most {n} tests</source>
<translation>테스트는 {n}개까지입니다</translation>
</message>
<message>
<source>these are not a function's arguments, as the form says</source>
<translation>형식과 달리, 함수의 인자가 아닙니다</translation>
</message>
<message>
<source>these tests are judged by different set-ups: give one exercise at a time</source>
<translation>설정이 서로 다른 테스트입니다. 연습 문제는 하나씩 주세요</translation>
</message>
<message>
<source>this Gridwright reads only version {n} of this file</source>
<translation>이 Gridwright는 이 파일의 버전 {n}만 읽습니다</translation>
</message>
<message>
<source>this board would not read back the same from this format: choose another</source>
<translation>이 형식으로 저장하면 같은 판으로 다시 읽을 수 없습니다. 다른 형식을 고르세요</translation>
</message>
<message>
<source>this bracket closes the array before its last row</source>
<translation>이 괄호가 마지막 행보다 먼저 배열을 닫습니다</translation>
</message>
<message>
<source>this bracket is not closed</source>
<translation>이 괄호가 닫히지 않았습니다</translation>
</message>
<message>
<source>this call</source>
<translation>지금 호출</translation>
</message>
<message>
<source>this can be read in several ways: {ways}</source>
<translation>여러 가지로 읽을 수 있습니다: {ways}</translation>
</message>
<message>
<source>this cell</source>
<translation>이 칸</translation>
</message>
<message>
<source>this cell is empty</source>
<translation>이 칸이 비어 있습니다</translation>
</message>
<message>
<source>this cell's own dot</source>
<translation>이 칸의 점</translation>
</message>
<message>
<source>this character cannot be read: save the file as UTF-8</source>
<translation>이 문자를 읽을 수 없습니다. 파일을 UTF-8로 저장하세요</translation>
</message>
<message>
<source>this cross clears this stone</source>
<translation>이 십자가 이 돌만 뒤집습니다</translation>
</message>
<message>
<source>this entry</source>
<translation>이 항목</translation>
</message>
<message>
<source>this file differs from the case that would be written, and would be lost</source>
<translation>이 파일은 새로 쓸 케이스와 내용이 달라, 덮어쓰면 사라집니다</translation>
</message>
<message>
<source>this file holds more than the board, which would be lost: choose another name</source>
<translation>이 파일에는 판 말고 다른 내용도 있어 사라지게 됩니다. 다른 이름을 고르세요</translation>
</message>
<message>
<source>this file holds something other than a board, which would be lost</source>
<translation>이 파일에는 판이 아닌 내용이 있어, 덮어쓰면 사라집니다</translation>
</message>
<message>
<source>this file holds something other than our table of grades, which would be lost</source>
<translation>이 파일에는 성적표가 아닌 내용이 있어, 덮어쓰면 사라집니다</translation>
</message>
<message>
<source>this file is an input, and would be lost: choose another name</source>
<translation>입력 파일이라 덮어쓰면 사라집니다. 다른 이름을 고르세요</translation>
</message>
<message>
<source>this file is your code, which would be lost: choose another name</source>
<translation>이 파일은 작성 중인 코드여서 덮어쓰면 사라집니다. 다른 이름을 고르세요</translation>
</message>
<message>
<source>this file may have at most {n} MiB</source>
<translation>이 파일은 {n} MiB까지입니다</translation>
</message>
<message>
<source>this form has no place for painted cells: clear them, or choose another format</source>
<translation>이 입력 형식에는 칠한 칸을 담을 수 없습니다. 칸을 지우거나 다른 파일 형식을 고르세요</translation>
</message>
<message>
<source>this form lists the painted cells, so a cell can only be 0 or 1</source>
<translation>이 형식은 칠한 칸을 목록으로 적으므로, 칸은 0이나 1이어야 합니다</translation>
</message>
<message>
<source>this format holds one case, and there are {n}</source>
<translation>이 형식에는 케이스를 하나만 담을 수 있는데 {n}개입니다</translation>
</message>
<message>
<source>this input has no .out file beside it: add one, or give --reference</source>
<translation>이 입력 옆에 .out 파일이 없습니다. 파일을 추가하거나 --reference를 주세요</translation>
</message>
<message>
<source>this input spells out no grid, so it needs its form. That may be: {form}</source>
<translation>이 입력에는 격자가 적혀 있지 않아 형식이 필요합니다. 추정한 형식: {form}</translation>
</message>
<message>
<source>this is a folder, not a file</source>
<translation>파일이 아니라 폴더입니다</translation>
</message>
<message>
<source>this is a run-length encoded pattern (RLE), which is not read: save it as plain rows</source>
<translation>RLE(런 렝스 부호화) 패턴은 읽을 수 없습니다. 한 줄에 한 행씩 적어 저장하세요</translation>
</message>
<message>
<source>this is an expression, and nothing is evaluated: paste its value</source>
<translation>식은 계산하지 않습니다. 계산한 값을 붙여넣으세요</translation>
</message>
<message>
<source>this is an output: open it together with its input</source>
<translation>출력 파일입니다. 입력 파일과 함께 여세요</translation>
</message>
<message>
<source>this is neither an existing source file ({kinds}) nor a command that can be found</source>
<translation>존재하는 소스 파일({kinds})도, 찾을 수 있는 명령도 아닙니다</translation>
</message>
<message>
<source>this is no recovery copy of code</source>
<translation>코드의 복구 사본이 아닙니다</translation>
</message>
<message>
<source>this is no rule</source>
<translation>규칙이 아닙니다</translation>
</message>
<message>
<source>this is not CP949 either. Save it as UTF-8 in your own editor</source>
<translation>CP949도 아닙니다. 쓰시는 편집기에서 UTF-8로 저장하세요</translation>
</message>
<message>
<source>this is not TOML ({detail})</source>
<translation>TOML이 아닙니다({detail})</translation>
</message>
<message>
<source>this is not UTF-8: save it as that</source>
<translation>UTF-8이 아닙니다. UTF-8로 저장하세요</translation>
</message>
<message>
<source>this is not a text file, nor PNG, PBM or .npy</source>
<translation>텍스트 파일도, PNG, PBM, .npy 파일도 아닙니다</translation>
</message>
<message>
<source>this is {n} stacked layers (3-D), and a board has only one</source>
<translation>{n}층으로 쌓인 3차원 입력입니다. 판은 한 층만 다룹니다</translation>
</message>
<message>
<source>this line</source>
<translation>이 줄</translation>
</message>
<message>
<source>this line is longer than a row of {most} cells can be</source>
<translation>이 줄은 {most}칸짜리 행이라고 보기에도 너무 깁니다</translation>
</message>
<message>
<source>this line is no header: that would be N, N M or N M K</source>
<translation>이 줄은 크기를 적은 첫 줄(N, N M, N M K)이 아닙니다</translation>
</message>
<message>
<source>this link leads back to itself</source>
<translation>이 링크는 자기 자신을 가리킵니다</translation>
</message>
<message>
<source>this looks like Competitive Companion's JSON, but its tests cannot be read</source>
<translation>Competitive Companion의 JSON 같지만 테스트를 읽을 수 없습니다</translation>
</message>
<message>
<source>this names {program} as its {role}, which is run only if you ask. Read it, and then give it with --{role}</source>
<translation>{role} 항목의 {program} 프로그램은 직접 지정해야 실행됩니다. 읽어 본 뒤 --{role} 옵션으로 주세요</translation>
</message>
<message>
<source>this output has no input file that is named like it</source>
<translation>이 출력과 이름이 맞는 입력 파일이 없습니다</translation>
</message>
<message>
<source>this problem</source>
<translation>이 문제의 정답</translation>
</message>
<message>
<source>this row has {n} {n:cell|cells}, but the header says {width}</source>
<translation>이 행은 {n}칸인데 첫 줄에는 {width}칸이라고 적혀 있습니다</translation>
</message>
<message>
<source>this row has {n} {n:cell|cells}, but the others have {width}</source>
<translation>이 행은 {n}칸인데 다른 행은 {width}칸입니다</translation>
</message>
<message>
<source>this square</source>
<translation>이 정사각형</translation>
</message>
<message>
<source>three colours</source>
<translation>세 가지 색</translation>
</message>
<message>
<source>tile</source>
<translation>타일</translation>
</message>
<message>
<source>time</source>
<translation>시각</translation>
</message>
<message>
<source>to be cleared</source>
<translation>0이 될 칸</translation>
</message>
<message>
<source>to get one chessboard</source>
<translation>한쪽 체스판</translation>
</message>
<message>
<source>to get the opposite one</source>
<translation>반대쪽 체스판</translation>
</message>
<message>
<source>to press</source>
<translation>누를 칸</translation>
</message>
<message>
<source>to repaint</source>
<translation>다시 칠할 칸</translation>
</message>
<message>
<source>top</source>
<translation>위</translation>
</message>
<message>
<source>transpose, then reverse</source>
<translation>전치 후 뒤집기</translation>
</message>
<message>
<source>true or false</source>
<translation>true 또는 false</translation>
</message>
<message>
<source>turn</source>
<translation>회전</translation>
</message>
<message>
<source>turn {n:,}</source>
<translation>{n:,}턴</translation>
</message>
<message>
<source>turns</source>
<translation>방향 전환</translation>
</message>
<message>
<source>two colours</source>
<translation>두 가지 색</translation>
</message>
<message>
<source>two more numbers</source>
<translation>크기 옆에 수가 둘 더</translation>
</message>
<message>
<source>under water</source>
<translation>물에 잠김</translation>
</message>
<message>
<source>unripe</source>
<translation>안 익음</translation>
</message>
<message>
<source>up to</source>
<translation>최대</translation>
</message>
<message>
<source>up to ({row:@}, {col:@})</source>
<translation>({row:@}, {col:@})까지</translation>
</message>
<message>
<source>up to its far corner</source>
<translation>끝 모서리까지</translation>
</message>
<message>
<source>virus</source>
<translation>바이러스</translation>
</message>
<message>
<source>wall</source>
<translation>벽</translation>
</message>
<message>
<source>warning</source>
<translation>경고</translation>
</message>
<message>
<source>water</source>
<translation>물</translation>
</message>
<message>
<source>water left</source>
<translation>만큼 물 남음</translation>
</message>
<message>
<source>wet cells</source>
<translation>비를 맞은 칸</translation>
</message>
<message>
<source>what is black then must be pressed</source>
<translation>그 뒤 검은 칸을 눌러야 합니다</translation>
</message>
<message>
<source>what it stands for</source>
<translation>이 값이 나타내는 범위</translation>
</message>
<message>
<source>what lies above the square</source>
<translation>정사각형의 위쪽</translation>
</message>
<message>
<source>what lies left of it</source>
<translation>정사각형의 왼쪽</translation>
</message>
<message>
<source>what this cell counts</source>
<translation>이 칸이 세는 범위</translation>
</message>
<message>
<source>where it was caught</source>
<translation>잡힌 곳</translation>
</message>
<message>
<source>where the broken bricks stood</source>
<translation>깨진 벽돌이 있던 곳</translation>
</message>
<message>
<source>where they differ</source>
<translation>서로 다른 칸</translation>
</message>
<message>
<source>where they have moved</source>
<translation>움직인 방향</translation>
</message>
<message>
<source>where this ring's cycles start</source>
<translation>이 테두리의 사이클이 시작하는 칸</translation>
</message>
<message>
<source>white</source>
<translation>흰색</translation>
</message>
<message>
<source>with no wall broken</source>
<translation>벽을 부수지 않음</translation>
</message>
<message>
<source>with one wall broken</source>
<translation>벽을 하나 부숨</translation>
</message>
<message>
<source>won</source>
<translation>원</translation>
</message>
<message>
<source>word</source>
<translation>단어</translation>
</message>
<message>
<source>written</source>
<translation>씀</translation>
</message>
<message>
<source>written to {name}</source>
<translation>{name}에 쓴 값</translation>
</message>
<message>
<source>written {n} {n:time|times} in the run</source>
<translation>실행 중 {n}번 씀</translation>
</message>
<message>
<source>{answer} {unit}</source>
<translation>{answer}{unit}</translation>
</message>
<message>
<source>{born} {born:is|are} born, and {n} {n:dies|die}.</source>
<translation>{born}칸이 태어나고 {n}칸이 죽습니다.</translation>
</message>
<message>
<source>{call} begins.</source>
<translation>{call} 호출을 시작합니다.</translation>
</message>
<message>
<source>{cell} at row {row:@}, column {col:@} is not a whole number within 32 bits</source>
<translation>{row:@}행 {col:@}열의 값이 32비트 정수가 아닙니다: {cell}</translation>
</message>
<message>
<source>{cell} cannot be a cell</source>
<translation>칸의 값으로 쓸 수 없습니다: {cell}</translation>
</message>
<message>
<source>{cell} cannot be a cell of a literal</source>
<translation>리터럴의 칸으로 쓸 수 없습니다: {cell}</translation>
</message>
<message>
<source>{cell} ends as {yours}, and the reference never writes it.</source>
<translation>{cell}의 마지막 값은 {yours}인데, 기준 코드는 그 칸에 쓰지 않습니다.</translation>
</message>
<message>
<source>{cell} ends as {yours}, where the reference has {expected}.</source>
<translation>{cell}의 마지막 값은 {yours}인데, 기준 코드에서는 {expected}입니다.</translation>
</message>
<message>
<source>{cell} is 0. Note its row and its column, and change nothing yet.</source>
<translation>{cell} 칸이 0입니다. 행과 열을 적어 두고, 아직 바꾸지 않습니다.</translation>
</message>
<message>
<source>{cell} is beyond the range of a 32-bit integer</source>
<translation>32비트 정수 범위를 벗어납니다: {cell}</translation>
</message>
<message>
<source>{cell} is neither a number nor a single symbol</source>
<translation>수도 아니고 한 글자 기호도 아닙니다: {cell}</translation>
</message>
<message>
<source>{cell} is not a number, but other cells are</source>
<translation>다른 칸은 수인데 이 칸은 수가 아닙니다: {cell}</translation>
</message>
<message>
<source>{cell} is not a whole number</source>
<translation>정수가 아닙니다: {cell}</translation>
</message>
<message>
<source>{cell} is reached this way for {n}.</source>
<translation>이 길로 {cell}까지 가는 비용은 {n}입니다.</translation>
</message>
<message>
<source>{cell} is {yours}, where the reference has {expected}, in its own codes.</source>
<translation>{cell} 값은 {yours}인데, 기준 코드에서는 그쪽 표기로 {expected}입니다.</translation>
</message>
<message>
<source>{cell} is {yours}, where the reference has {expected}.</source>
<translation>{cell} 값은 {yours}인데, 기준 코드에서는 {expected}입니다.</translation>
</message>
<message>
<source>{encoding} has no {character}</source>
<translation>{encoding}에 없는 문자입니다: {character}</translation>
</message>
<message>
<source>{first}, then {second}</source>
<translation>{first} 다음 {second}</translation>
</message>
<message>
<source>{flag} does not go with --steps</source>
<translation>{flag} 옵션은 --steps와 함께 쓸 수 없습니다</translation>
</message>
<message>
<source>{flag} must be from {low} to {high}</source>
<translation>{flag} 값은 {low}부터 {high}까지여야 합니다</translation>
</message>
<message>
<source>{function} cannot be called. In C, only a function of one grid can, as LeetCode declares it: f(int** grid, int gridSize, int* gridColSize). Add a main that reads the input</source>
<translation>{function}을(를) 호출할 수 없습니다. C에서는 LeetCode처럼 격자 하나를 받는 함수만 호출합니다: f(int** grid, int gridSize, int* gridColSize). 입력을 읽는 main을 추가하세요</translation>
</message>
<message>
<source>{function} cannot be called: this input makes {counts} {n:argument|arguments}. A sample holds just the arguments, with no heading and no result</source>
<translation>{function} 함수를 호출할 수 없습니다. 이 입력의 인수는 {counts}개입니다{n:|}. 예제에는 제목이나 결과 없이 인수만 적으세요</translation>
</message>
<message>
<source>{id} example</source>
<translation>{id} 예제</translation>
</message>
<message>
<source>{id} has no parameter {name} (it has: {names})</source>
<translation>{id} 문제에는 {name} 매개변수가 없습니다(있는 것: {names})</translation>
</message>
<message>
<source>{id} small example</source>
<translation>{id} 작은 예제</translation>
</message>
<message>
<source>{key} is no setting, and has no effect.</source>
<translation>{key} 항목은 없는 설정이어서 효과가 없습니다.</translation>
</message>
<message>
<source>{key} must be {kind}</source>
<translation>{key}에 쓸 수 있는 값: {kind}</translation>
</message>
<message>
<source>{n:,} a second</source>
<translation>초당 {n:,}단계</translation>
</message>
<message>
<source>{n:,} more {n:cell differs|cells differ}.</source>
<translation>그 밖에 {n:,}칸이 다릅니다.</translation>
</message>
<message>
<source>{n:,} {n:input|inputs} passed.</source>
<translation>입력 {n:,}개를 통과했습니다.</translation>
</message>
<message>
<source>{n:,} {n:write|writes} to {name} at row {row:@}, column {col:@}</source>
<translation>{name}의 {row:@}행 {col:@}열에 {n:,}번 씀</translation>
</message>
<message>
<source>{n:@}</source>
<translation>{n:@}</translation>
</message>
<message>
<source>{n:blind spot|blind spots}</source>
<translation>칸 사각지대{n:|}</translation>
</message>
<message>
<source>{n:block|blocks}</source>
<translation>개 단지{n:|}</translation>
</message>
<message>
<source>{n:brick left|bricks left}</source>
<translation>개 남음{n:|}</translation>
</message>
<message>
<source>{n:cell cleaned|cells cleaned}</source>
<translation>칸 청소{n:|}</translation>
</message>
<message>
<source>{n:cell cleared|cells cleared}</source>
<translation>칸 사라짐{n:|}</translation>
</message>
<message>
<source>{n:cell of land|cells of land}</source>
<translation>칸{n:|}</translation>
</message>
<message>
<source>{n:cell|cells}</source>
<translation>칸{n:|}</translation>
</message>
<message>
<source>{n:cell|cells} to repaint</source>
<translation>칸을 다시 칠함</translation>
</message>
<message>
<source>{n:day|days}</source>
<translation>일{n:|}</translation>
</message>
<message>
<source>{n:doll vanishes|dolls vanish}</source>
<translation>개 사라짐{n:|}</translation>
</message>
<message>
<source>{n:dry region|dry regions}</source>
<translation>개 영역{n:|}</translation>
</message>
<message>
<source>{n:island|islands}</source>
<translation>개 섬{n:|}</translation>
</message>
<message>
<source>{n:minute|minutes}</source>
<translation>분{n:|}</translation>
</message>
<message>
<source>{n:move|moves}</source>
<translation>번 이동{n:|}</translation>
</message>
<message>
<source>{n:patch|patches}</source>
<translation>개 무리{n:|}</translation>
</message>
<message>
<source>{n:path|paths}</source>
<translation>가지 경로{n:|}</translation>
</message>
<message>
<source>{n:press|presses}</source>
<translation>번 누름</translation>
</message>
<message>
<source>{n:safe cell|safe cells}</source>
<translation>칸 안전{n:|}</translation>
</message>
<message>
<source>{n:second|seconds}</source>
<translation>초{n:|}</translation>
</message>
<message>
<source>{n:tilt|tilts}</source>
<translation>번{n:|}</translation>
</message>
<message>
<source>{n:year|years}</source>
<translation>년{n:|}</translation>
</message>
<message>
<source>{name} (from {origin})</source>
<translation>{name} ({origin}부터)</translation>
</message>
<message>
<source>{name} = {value} is larger than the shorter side.</source>
<translation>{name} = {value}: 짧은 변보다 큽니다.</translation>
</message>
<message>
<source>{name} grew too long to follow.</source>
<translation>{name}이(가) 너무 길어져 더 따라가지 않습니다.</translation>
</message>
<message>
<source>{name} has changed on disk, and you have edited it here.</source>
<translation>{name} 파일이 디스크에서 바뀌었는데, 여기서도 편집했습니다.</translation>
</message>
<message>
<source>{name} has changed on disk, and you have unsaved edits to it here.</source>
<translation>{name} 파일이 디스크에서 바뀌었고, 여기에는 저장하지 않은 수정이 있습니다.</translation>
</message>
<message>
<source>{name} has changed on disk. Replace it with your board?</source>
<translation>{name} 파일이 디스크에서 바뀌었습니다. 내 판으로 덮어쓸까요?</translation>
</message>
<message>
<source>{name} has changed on disk. Replace it with your code?</source>
<translation>{name} 파일이 디스크에서 바뀌었습니다. 내 코드로 덮어쓸까요?</translation>
</message>
<message>
<source>{name} has no place for: {fields}. Save it all as the judge's input?</source>
<translation>{name}에는 다음을 담을 자리가 없습니다: {fields}. 채점 입력 형식으로 모두 저장할까요?</translation>
</message>
<message>
<source>{name} has no place for: {fields}. To keep that, first choose its problem or an input form.</source>
<translation>{name}에는 다음을 담을 자리가 없습니다: {fields}. 보존하려면 먼저 해당 문제나 입력 형식을 고르세요.</translation>
</message>
<message>
<source>{name} has this input already, with another output.</source>
<translation>{name}에 같은 입력이 다른 출력과 함께 이미 있습니다.</translation>
</message>
<message>
<source>{name} holds more than the board, so the board needs a file of its own.</source>
<translation>{name} 파일에는 판 말고 다른 내용도 있어, 판을 다른 파일에 저장해야 합니다.</translation>
</message>
<message>
<source>{name} holds {place}, and the reference does not.</source>
<translation>{name}에 {place} 칸이 있지만 기준 코드에는 없습니다.</translation>
</message>
<message>
<source>{name} is at {yours}, where the reference is at {expected}.</source>
<translation>{name} 위치는 {yours}인데, 기준 코드에서는 {expected}입니다.</translation>
</message>
<message>
<source>{name} is gone from the disk, so this is its only copy. Save it?</source>
<translation>{name}이(가) 디스크에서 사라져 이것이 유일한 사본입니다. 저장할까요?</translation>
</message>
<message>
<source>{name} is gone from the disk. Save to keep it.</source>
<translation>{name} 파일이 디스크에서 사라졌습니다. 남기려면 저장하세요.</translation>
</message>
<message>
<source>{name} is neither a command nor a file (see --help)</source>
<translation>명령도 파일도 아닙니다: {name} (--help 참고)</translation>
</message>
<message>
<source>{name} is not UTF-8, so some of its characters cannot be shown or saved.</source>
<translation>{name}은(는) UTF-8이 아니어서 일부 문자를 표시하거나 저장할 수 없습니다.</translation>
</message>
<message>
<source>{name} is true</source>
<translation>{name} 참</translation>
</message>
<message>
<source>{name} lacks {place}, which the reference has.</source>
<translation>기준 코드에 있는 {place} 칸이 {name}에는 없습니다.</translation>
</message>
<message>
<source>{name} must be a whole number from {low} to {high}, not {value}</source>
<translation>{name} 값은 {low} 이상 {high} 이하의 정수여야 하는데 {value}입니다</translation>
</message>
<message>
<source>{name} must be a whole number, not {text}</source>
<translation>{name} 값은 정수여야 합니다. 입력한 값: {text}</translation>
</message>
<message>
<source>{name} must be one of {names}, not {value}</source>
<translation>{name} 값은 {names} 중 하나여야 하는데 {value}입니다</translation>
</message>
<message>
<source>{n} cases</source>
<translation>케이스 {n}개</translation>
</message>
<message>
<source>{n} cases ({sizes})</source>
<translation>케이스 {n}개({sizes})</translation>
</message>
<message>
<source>{n} cells lie in squares of one letter.</source>
<translation>{n}칸이 같은 글자의 정사각형에 들어 있습니다.</translation>
</message>
<message>
<source>{n} ends here.</source>
<translation>마지막에 여기 오는 수는 {n}입니다.</translation>
</message>
<message>
<source>{n} floor {n:cell is|cells are} out of sight.</source>
<translation>바닥 {n}칸이 보이지 않습니다.</translation>
</message>
<message>
<source>{n} found {n:test breaks|tests break} the present rules, and so did not count.</source>
<translation>찾아 둔 테스트 {n}개는 지금의 규칙에 어긋나서 제외했습니다{n:|}.</translation>
</message>
<message>
<source>{n} from the end</source>
<translation>끝에서 {n}번째 </translation>
</message>
<message>
<source>{n} have gone so far.</source>
<translation>지금까지 {n}칸이 사라졌습니다.</translation>
</message>
<message>
<source>{n} is even: it stays</source>
<translation>{n}번, 짝수: 그대로</translation>
</message>
<message>
<source>{n} is odd: it changes</source>
<translation>{n}번, 홀수: 바뀜</translation>
</message>
<message>
<source>{n} more {n:cell is|cells are} within reach.</source>
<translation>{n}칸에 더 갈 수 있습니다.</translation>
</message>
<message>
<source>{n} new {n:cloud forms|clouds form}.</source>
<translation>새 구름 {n}개가 생깁니다.</translation>
</message>
<message>
<source>{n} of its sand leaves the board.</source>
<translation>이 칸의 모래 중 {n}만큼이 판 밖으로 나갑니다.</translation>
</message>
<message>
<source>{n} of {total} pass</source>
<translation>{total}개 중 {n}개 통과</translation>
</message>
<message>
<source>{n} of {total} passed last time</source>
<translation>지난번 {total}개 중 {n}개 통과</translation>
</message>
<message>
<source>{n} other .in {n:file was|files were} here already, and would be graded too.</source>
<translation>다른 .in 파일 {n}개가 이미 있습니다. 채점할 때 함께 쓰입니다.</translation>
</message>
<message>
<source>{n} reads, {n} writes</source>
<translation>읽기 {n}번, 쓰기 {n}번</translation>
</message>
<message>
<source>{n} squares</source>
<translation>정사각형 {n}개</translation>
</message>
<message>
<source>{n} {n:brick is|bricks are} left.</source>
<translation>벽돌 {n}개가 남습니다.</translation>
</message>
<message>
<source>{n} {n:cell is|cells are} wrong.</source>
<translation>{n}칸이 틀렸습니다.</translation>
</message>
<message>
<source>{n} {n:cell is|cells are} wrong. The board shows the answer, with those cells crossed.</source>
<translation>{n}칸이 틀렸습니다. 판에 정답을 보여 주고 틀린 칸에 X를 표시했습니다.</translation>
</message>
<message>
<source>{n} {n:cell|cells}</source>
<translation>{n}칸</translation>
</message>
<message>
<source>{n} {n:path leads|paths lead} here.</source>
<translation>여기까지 오는 경로는 {n}가지입니다.</translation>
</message>
<message>
<source>{n} {n:press|presses}</source>
<translation>{n}번 누름</translation>
</message>
<message>
<source>{n} {n:region|regions}</source>
<translation>영역 {n}개</translation>
</message>
<message>
<source>{n} {n:region|regions} at level {level}</source>
<translation>수위 {level}에서 영역 {n}개</translation>
</message>
<message>
<source>{n} {n:repaint|repaints}</source>
<translation>{n}칸 칠하기</translation>
</message>
<message>
<source>{n} {n:square|squares}</source>
<translation>정사각형 {n}개</translation>
</message>
<message>
<source>{reason} It begins: {text}</source>
<translation>{reason} 그 첫머리: {text}</translation>
</message>
<message>
<source>{reason}. Mend that file, and it is read again.</source>
<translation>{reason}. 파일을 고치면 다시 읽습니다.</translation>
</message>
<message>
<source>{reason}: choose another name, or add --force</source>
<translation>{reason}. 다른 이름을 고르거나 --force를 붙이세요</translation>
</message>
<message>
<source>{rings}, with {n} {n:cycle|cycles}</source>
<translation>{rings}개, 사이클 {n}개</translation>
</message>
<message>
<source>{role} does not compile: {detail}</source>
<translation>{role} 컴파일에 실패했습니다: {detail}</translation>
</message>
<message>
<source>{row:@},{col:@}</source>
<translation>{row:@},{col:@}</translation>
</message>
<message>
<source>{rows} × {cols}: {way}</source>
<translation>{rows} × {cols}: {way}</translation>
</message>
<message>
<source>{row} and {col} are a place on the board.</source>
<translation>{row}, {col} 값은 판 위의 위치입니다.</translation>
</message>
<message>
<source>{rule} (but not in the samples)</source>
<translation>{rule} (예제에서는 아님)</translation>
</message>
<message>
<source>{sum} = {n} {n:dot|dots}</source>
<translation>{sum} = 점 {n}개</translation>
</message>
<message>
<source>{symbol} is not among the form's cells</source>
<translation>형식에 없는 칸입니다: {symbol}</translation>
</message>
<message>
<source>{symbol} occurs at most {n} {n:time|times}.</source>
<translation>{symbol} 칸은 {n}개 이하입니다{n:|}.</translation>
</message>
<message>
<source>{symbol} occurs exactly {n} times.</source>
<translation>{symbol} 칸은 정확히 {n}개입니다.</translation>
</message>
<message>
<source>{symbol} occurs {least} to {most} times.</source>
<translation>{symbol} 칸은 {least}개 이상 {most}개 이하입니다.</translation>
</message>
<message>
<source>{title} needs a square board.</source>
<translation>{title} 문제에는 정사각형 판이 필요합니다.</translation>
</message>
<message>
<source>{title} needs a square whose side is a power of two.</source>
<translation>{title} 문제에는 한 변이 2의 거듭제곱인 정사각형 판이 필요합니다.</translation>
</message>
<message>
<source>{title} needs a square whose side is a power of {base}.</source>
<translation>{title} 문제에는 한 변이 {base}의 거듭제곱인 정사각형 판이 필요합니다.</translation>
</message>
<message>
<source>{title} needs at least {side} × {side} cells.</source>
<translation>{title} 문제에는 {side} × {side} 이상의 판이 필요합니다.</translation>
</message>
<message>
<source>{title} needs even sides.</source>
<translation>{title} 문제에는 변의 길이가 짝수인 판이 필요합니다.</translation>
</message>
<message>
<source>{title} needs odd sides.</source>
<translation>{title} 문제는 변의 길이가 홀수여야 합니다.</translation>
</message>
<message>
<source>{title} takes at most {side} × {side} cells.</source>
<translation>{title} 문제의 판은 {side} × {side} 이하여야 합니다.</translation>
</message>
<message>
<source>{title} takes {wanted}, so {symbol} at row {row:@}, column {col:@} is not allowed.</source>
<translation>{title} 문제는 {wanted}만 받으므로 {row:@}행 {col:@}열의 {symbol} 값은 쓸 수 없습니다.</translation>
</message>
<message>
<source>{title} · my exercise</source>
<translation>{title} · 내 연습 문제</translation>
</message>
<message>
<source>{title}: {low} (yellow) to {high}</source>
<translation>{title}: {low}(노란색)부터 {high}까지</translation>
</message>
<message>
<source>{tool} does not work, whatever the source: {cause}</source>
<translation>소스와 상관없이 {tool}이(가) 작동하지 않습니다: {cause}</translation>
</message>
<message>
<source>{tool} is too old for this source. Install {needed} or later. ({cause})</source>
<translation>이 소스를 빌드하기에는 {tool}이(가) 너무 오래되었습니다. {needed} 이상을 설치하세요. ({cause})</translation>
</message>
<message>
<source>{tool} was not found. Install {what}, or add its folder to PATH.</source>
<translation>{tool}을(를) 찾을 수 없습니다. {what}을(를) 설치하거나 그 폴더를 PATH에 추가하세요.</translation>
</message>
<message>
<source>{value} comes out of tmp into the last free cell, and the cycle is closed.</source>
<translation>tmp에 있던 값({value})을 마지막 빈자리에 넣으면 사이클이 끝납니다.</translation>
</message>
<message>
<source>{value} goes to row {row:@}, column {col:@}. Its cycle: {route}.</source>
<translation>{value} 값은 {row:@}행 {col:@}열로 갑니다. 사이클: {route}.</translation>
</message>
<message>
<source>{value} is number {n} of {total} in the spiral.</source>
<translation>{value}: 나선의 {total}개 중 {n}번째입니다.</translation>
</message>
<message>
<source>{value} is the centre, and stays where it is.</source>
<translation>{value} 값은 한가운데에 있어 움직이지 않습니다.</translation>
</message>
<message>
<source>{value} moves into the cell whose old value is safe. Now its own cell is free.</source>
<translation>이전 값을 이미 옮겨 둔 칸에 값({value})을 넣습니다. 이제 원래 자리가 비었습니다.</translation>
</message>
<message>
<source>{way} would leave the board, so nothing happens.</source>
<translation>{way} 방향은 판 밖이므로 아무 일도 없습니다.</translation>
</message>
<message>
<source>{what} differs from all the others.</source>
<translation>{what}: 모두 서로 다릅니다.</translation>
</message>
<message>
<source>{what} is at least 2 × 2.</source>
<translation>{what}: 2 × 2 이상입니다.</translation>
</message>
<message>
<source>{what} is at most the length of {list}.</source>
<translation>{what}: {list}의 길이 이하입니다.</translation>
</message>
<message>
<source>{what} is at most the next number.</source>
<translation>{what}: 그다음 수 이하입니다.</translation>
</message>
<message>
<source>{what} is at most the number of cells with {symbol}.</source>
<translation>{what}: {symbol} 칸의 개수 이하입니다.</translation>
</message>
<message>
<source>{what} is at most the shorter side.</source>
<translation>{what}: 짧은 변의 길이 이하입니다.</translation>
</message>
<message>
<source>{what} is at most {other}.</source>
<translation>{what}: {other} 이하입니다.</translation>
</message>
<message>
<source>{what} is greater than in the entry before.</source>
<translation>{what}: 앞 항목보다 큽니다.</translation>
</message>
<message>
<source>{what} is not on a cell with {symbols}.</source>
<translation>{what}: {symbols} 칸이 아닙니다.</translation>
</message>
<message>
<source>{what} is on a cell with {symbols}.</source>
<translation>{what}: {symbols} 칸입니다.</translation>
</message>
<message>
<source>{what} is on the board.</source>
<translation>{what}: 판 안에 있습니다.</translation>
</message>
<message>
<source>{what} is the length of the word.</source>
<translation>{what}: 문자열의 길이입니다.</translation>
</message>
<message>
<source>{what} is {n}.</source>
<translation>{what}: {n}입니다.</translation>
</message>
<message>
<source>{what} overlaps no other.</source>
<translation>{what}: 서로 겹치지 않습니다.</translation>
</message>
<message>
<source>{what} runs from {least} to {most}.</source>
<translation>{what}: {least} 이상 {most} 이하입니다.</translation>
</message>
<message>
<source>{width} × {height} pixels.</source>
<translation>{width} × {height}픽셀.</translation>
</message>
<message>
<source>{word} cannot be one word of a judge's input</source>
<translation>채점 입력의 한 단어로 쓸 수 없습니다: {word}</translation>
</message>
<message>
<source>{word} is not a word of forms</source>
<translation>형식에 쓸 수 없는 단어입니다: {word}</translation>
</message>
<message>
<source>{yours}, not {expected}</source>
<translation>출력 {yours}, 정답 {expected}</translation>
</message>
<message>
<source>{zoom:.3g} px a cell</source>
<translation>칸당 {zoom:.3g}px</translation>
</message>
<message>
<source>“{name}” has these tests already.</source>
<translation>“{name}”에 이미 있는 테스트입니다.</translation>
</message>
<message>
<source>“{name}” may have at most {most} entries.</source>
<translation>“{name}” 항목은 {most}개까지입니다.</translation>
</message>
<message>
<source>“{name}” must be from {low} to {high}, not {value}.</source>
<translation>“{name}” 값은 {low}부터 {high}까지여야 하는데 {value}입니다.</translation>
</message>
<message>
<source>“{name}” must have {low} to {high} letters.</source>
<translation>“{name}” 값은 {low}~{high}글자여야 합니다.</translation>
</message>
<message>
<source>“{name}” must rise from each entry to the next.</source>
<translation>“{name}” 값은 항목마다 커져야 합니다.</translation>
</message>
</context>
</TS>
