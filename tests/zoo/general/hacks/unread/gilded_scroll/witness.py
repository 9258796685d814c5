"""The search resumes after a whole match, which takes two names that share the letters `ru`."""

print("arumarumarux")
