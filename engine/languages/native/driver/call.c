/* Calls LeetCode's GRIDWRIGHT_FUNCTION(grid, rows, widths) on each line of arguments, and writes down the results.
   With GRIDWRIGHT_NUMBER it returns a number, and with GRIDWRIGHT_LIST a list, whose length goes to a fourth argument.
   Otherwise the grid is its result. Each row is a block of just its size, so that a sanitizer sees a step past it. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef GRIDWRIGHT_TRACE /* A trace learns the grid's size from its blocks. */
#define malloc gw_malloc
#endif

#ifdef GRIDWRIGHT_CHARACTERS
typedef char gridwright_cell;
#define GRIDWRIGHT_CELL "\"%c\""
#define GRIDWRIGHT_RESULT "\"\\u%04hhx\"" /* JSON takes any byte so. */
#else
typedef int gridwright_cell;
#define GRIDWRIGHT_CELL "%d"
#define GRIDWRIGHT_RESULT "%d"
#endif

/* Runs the function, and returns the number or the list that it does. */
static long long gridwright_call(gridwright_cell **grid, int rows, int *widths, int **list);

static gridwright_cell **gridwright_read(int *rows, int *cols) {
    gridwright_cell *cells = NULL;
    size_t count = 0, room = 0;
    *rows = 0;
    do {
        getchar();
        do {
            if (count == room) cells = realloc(cells, (room = 2 * room + 64) * sizeof *cells);
            if (scanf(GRIDWRIGHT_CELL, &cells[count++]) != 1) exit(1);
        } while (getchar() == ',');
        ++*rows;
    } while (getchar() == ',');
    scanf("] ");
    *cols = count / *rows;
    gridwright_cell **grid = malloc(*rows * sizeof *grid);
    for (int row = 0; row < *rows; row++)
        grid[row] = memcpy(malloc(*cols * sizeof *cells), cells + (size_t)row * *cols, *cols * sizeof *cells);
    free(cells);
    return grid;
}

int main(void) {
    FILE *results = fopen(".results", "w");
    while (getchar() == '[' && getchar() == '[') {
        int rows, cols, *list = NULL;
        gridwright_cell **grid = gridwright_read(&rows, &cols);
        int *widths = malloc(rows * sizeof *widths);
        for (int row = 0; row < rows; row++) widths[row] = cols;
        long long number = gridwright_call(grid, rows, widths, &list);
#if defined(GRIDWRIGHT_NUMBER)
        fprintf(results, "{\"returned\":true,\"value\":%.0f}\n", (double)number);
#elif defined(GRIDWRIGHT_LIST)
        fputs("{\"returned\":true,\"value\":[", results);
        for (int at = 0; at < number; at++) fprintf(results, "%s%d", at ? "," : "", list[at]);
        fputs("]}\n", results);
#else
        fputs("{\"returned\":false,\"value\":[[", results);
        for (int at = 0; at < rows * cols; at++)
            fprintf(results, "%s" GRIDWRIGHT_RESULT, !at ? "" : at % cols ? "," : "],[", grid[at / cols][at % cols]);
        fputs("]]}\n", results);
#endif
    }
    return fclose(results);
}

#undef malloc
#define main gridwright_own_main
#include "solution.c"
#undef int

static long long gridwright_call(gridwright_cell **gridwright_grid, int gridwright_rows, int *gridwright_widths, int **gridwright_list) {
    int gridwright_length = 0;
#if defined(GRIDWRIGHT_NUMBER)
    return GRIDWRIGHT_FUNCTION(gridwright_grid, gridwright_rows, gridwright_widths);
#elif defined(GRIDWRIGHT_LIST)
    *gridwright_list = GRIDWRIGHT_FUNCTION(gridwright_grid, gridwright_rows, gridwright_widths, &gridwright_length);
#else
    GRIDWRIGHT_FUNCTION(gridwright_grid, gridwright_rows, gridwright_widths);
#endif
    return gridwright_length;
}
