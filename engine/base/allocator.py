"""Keep the C allocator from giving a strip's scratch memory back to the system between strips."""

import numpy as np


def keep_freed_blocks_up_to(size: int) -> None:
    """Have glibc keep freed blocks of up to `size` bytes for the next allocation. Elsewhere this does nothing.

    glibc unmaps a large block when it is freed, so the next strip faults its pages in again, which triples the time
    of most kernels. But it raises that threshold to the largest block that it has seen freed (see M_MMAP_THRESHOLD in
    mallopt(3)). The block made here is freed at once and never touched, so it costs no memory.
    """
    np.empty(size, np.uint8)
