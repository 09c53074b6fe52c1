"""The stages that turn text into boards: lines, markup, rows, titles or literals, headers, cells, symbols."""
