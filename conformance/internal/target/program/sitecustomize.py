"""Makes the module random take its seeds from TRENTA_RANDOM, without the time that importing it takes."""

import _random
import os
import sys

seeds = _random.Random()
started = False


class Seeded(_random.Random):
    def seed(self, n: object = None, /) -> None:
        global started
        if not started:  # only now, since each copy of a resident interpreter has its own variable
            seeds.seed(int(os.environ.get("TRENTA_RANDOM", "0")))
            started = True
        super().seed(seeds.getrandbits(64) if n is None else n)


setattr(_random, "Random", Seeded)
sys.modules.pop("random", None)  # an installed package's hook may have imported it already
