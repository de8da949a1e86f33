"""What the look-ahead's choices lose to the best contenders: `regret.py FILES`.

Half of the layouts choose and the other half judge, so luck cannot pass for skill. It takes samples
with many layouts, and even then is a lower bound.
"""

import sys

from samples import GAP, Samples, read

# Without this weight on the look-ahead's own score, noise would choose.
POINTS_PER_GAP = 1.0

samples = Samples(read(sys.argv[1:]))
even, odd = samples.halves.T
prior = POINTS_PER_GAP * samples.features[:, GAP]
print(samples.by_stage((samples.gains(even - prior, odd) + samples.gains(odd - prior, even)) / 2))
