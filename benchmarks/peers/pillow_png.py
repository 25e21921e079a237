"""Prints the CPU seconds that Pillow takes to encode a folder's pictures, with its default settings."""

import io
import sys
import time
from pathlib import Path

from PIL import Image

if __name__ == "__main__":
    seconds = 0.0
    for path in Path(sys.argv[1]).rglob("*.png"):
        image = Image.open(path).convert("RGB")
        started = time.process_time()
        image.save(io.BytesIO(), "PNG")
        seconds += time.process_time() - started
    print(seconds)
