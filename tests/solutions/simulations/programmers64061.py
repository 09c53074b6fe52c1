def solution(board, moves):
    basket = []
    answer = 0
    for move in moves:
        for i in range(len(board)):
            doll = board[i][move - 1]
            if doll == 0:
                continue
            board[i][move - 1] = 0
            if basket and basket[-1] == doll:
                basket.pop()
                answer += 2
            else:
                basket.append(doll)
            break
    return answer
