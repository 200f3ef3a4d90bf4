"""The work, written with PyTorch. The arguments are the sizes of the frames, in bytes.

It prints PyTorch's version, and then a line for each kind of work: its name, and the seconds of a
iteration in each sample.
"""

import sys
import time

import torch

SMALL, SIDE, CHAIN, LAUNCHES_IN_GRAPH = 256, 16, 8, 4


def report(name, work, iterations, samples=100):
    seconds = []
    for _ in range(samples + samples // 10):
        work(0)
        start = time.perf_counter()
        for iteration in range(iterations):
            work(iteration)
        seconds.append((time.perf_counter() - start) / iterations)
        stream.synchronize()
    print(name, *seconds[-samples:])


def expect(tensor, value):
    if not (tensor == value).all():
        sys.exit(f"a result is not {value}")


def host_costs():
    a, b = torch.ones(SMALL, device=device), torch.ones(SMALL, device=device)
    launched, replayed, product = (torch.zeros_like(a) for _ in range(3))
    report("launch", lambda _: torch.add(a, b, out=launched), 128)
    expect(launched, 2)

    chain = [a] + [torch.zeros_like(a) for _ in range(CHAIN)]
    report("chain", lambda iteration: torch.add(chain[iteration % CHAIN], b, out=chain[iteration % CHAIN + 1]), 128)
    expect(chain[-1], 1 + CHAIN)

    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(LAUNCHES_IN_GRAPH):
            torch.add(a, b, out=replayed)
    report("replay", lambda _: graph.replay(), 32)
    expect(replayed, 2)

    left, right, product = (it.view(SIDE, SIDE) for it in (a, b, product))
    report("multiply", lambda _: torch.mm(left, right, out=product), 64)
    expect(product, SIDE)

    report("allocate", lambda _: torch.empty_like(a), 256)
    report("allocate-launch", lambda _: a + b, 128)


def frames(size):
    source = torch.ones(size, dtype=torch.uint8, device=device)

    def clear(_):
        torch.zeros_like(source)
        stream.synchronize()

    def copy(_):
        if source.clone().clone()[0].item() != 1:
            sys.exit("a frame of ones starts with another number")

    report(f"clear-{size}", clear, 8, samples=30)
    report(f"copy-{size}", copy, 8, samples=30)


if not torch.cuda.is_available():
    sys.exit("this PyTorch has no CUDA device")
print(torch.__version__)
device, stream = torch.device("cuda", 0), torch.cuda.Stream()
with torch.cuda.stream(stream), torch.inference_mode():
    host_costs()
    for argument in sys.argv[1:]:
        frames(int(argument))
