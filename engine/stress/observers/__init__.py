"""Find the rules that every sample keeps."""
