/* Calls LeetCode's GRIDWRIGHT_FUNCTION(matrix, rows, widths) on each line of arguments, and writes down the matrix. */
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef GRIDWRIGHT_TRACE /* A trace learns the matrix's size from its blocks. */
#define realloc gw_realloc
#endif

static void gridwright_call(void (*function)(int **, int, int *)) {
    FILE *results = fopen(".results", "w");
    while (scanf(" [[") != EOF && !feof(stdin)) {
        int rows = 0, **matrix = NULL, *widths = NULL;
        do {
            int *row = NULL, width = 0;
            for (getchar(); !width || getchar() == ','; width++) {
                row = realloc(row, (width + 1) * sizeof *row);
                scanf("%d", &row[width]);
            }
            matrix = realloc(matrix, (rows + 1) * sizeof *matrix);
            widths = realloc(widths, (rows + 1) * sizeof *widths);
            matrix[rows] = row;
            widths[rows++] = width;
        } while (getchar() == ',');
        scanf("] ");
        int cols = widths[0];
        function(matrix, rows, widths);
        fputs("{\"returned\":false,\"value\":[[", results);
        for (int at = 0; at < rows * cols; at++)
            fprintf(results, "%s%d", !at ? "" : at % cols ? "," : "],[", matrix[at / cols][at % cols]);
        fputs("]]}\n", results);
    }
    fclose(results);
}

#undef realloc
#define main gridwright_own_main
#include "solution.c"
#undef main
#undef int

int main(void) { gridwright_call(GRIDWRIGHT_FUNCTION); }
