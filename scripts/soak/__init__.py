"""Rough treatment for the real game. The tests run a little of each; these run a lot.

python -m scripts.soak events 1000000     random keys, clicks and resizes through every screen
python -m scripts.soak kills 200          kill free play, the tour and the daily; audit each save
python -m scripts.soak damage 1000        kills mixed with damage and full disks; counts the losses
python -m scripts.soak restores 1000      put back, overwrite and delete saves, open and closed
"""

import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
