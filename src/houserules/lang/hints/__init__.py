"""What a beginner most likely meant by a mistake, and the text that would mend it."""
