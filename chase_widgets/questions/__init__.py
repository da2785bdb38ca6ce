"""Questions for the odds engine: which move, what if, is it fair, and how did it go?"""
