"""Reading goes text → rows → headers → cells → symbols, in `reading`. Writing starts in `writing`."""
