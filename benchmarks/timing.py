"""Timing and printing, shared by the scripts here."""

import time


def best_seconds(*jobs, rounds=5):
    """The best time of each job. They take turns, so that a busy spell costs them all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for n, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[n] = min(best[n], time.perf_counter() - start)
    return best


def over(items, function):
    """A job that calls `function` on each item, and keeps no answer."""

    def job():
        for item in items:
            function(item)

    return job


def print_table(title, header, rows):
    """As Markdown, a row at a time."""
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def verdict(met):
    return "met" if met else "**missed**"
