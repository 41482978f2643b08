import sys

from insanity_gui.cli import main

sys.exit(main())
