"""One switch: BANRYE_PROFILE=quick (the default) is seeded, and hunt is long and random."""

import os

import pytest
from hypothesis import HealthCheck, settings

PROFILE = os.environ.get("BANRYE_PROFILE") or "quick"
COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}

settings.register_profile("quick", max_examples=100, derandomize=True, **COMMON)
settings.register_profile("hunt", max_examples=3_000, derandomize=False, print_blob=True, **COMMON)
if PROFILE not in ("quick", "hunt"):
    raise pytest.UsageError(f"BANRYE_PROFILE must be quick or hunt, got {PROFILE!r}")
settings.load_profile(PROFILE)
