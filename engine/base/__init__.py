"""What every layer needs: translatable text, errors, progress, and writing a file safely."""
