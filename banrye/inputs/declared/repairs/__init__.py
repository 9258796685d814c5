"""Each module moves values until they keep one rule, and leaves those alone that keep it already.

A rule that makes values up repairs what its policy drew, so the policy's style shows through.
A replay repairs what an edit left, so a size can shrink while a sum or a count holds.
"""
