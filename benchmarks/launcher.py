"""Runs a command, then ends stderr with its exit code, CPU seconds and peak bytes.

On Linux a child's peak memory starts from its parent's, so the parent must be as small as this.
"""

import os
import sys

if __name__ == "__main__":
    _, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print("\n", os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak, file=sys.stderr)
