"""Small modal questions, and the help."""
