"""Murray's-law and wall biomarkers. NaN in, NaN out.

References: Trimeche, Rossant, Bloch and Paques, IPTA 2020, equations 4 to 6.
"""

import numpy as np

from vesselfast.graph import Floats


def junction_exponent(d0: Floats, d1: Floats, d2: Floats) -> Floats:
    """The x of d0^x = d1^x + d2^x, for d1 >= d2. NaN where d2 <= d0 <= d1, since none exists."""
    exists = (d2 > 0) & (d0 > 0) & ((d0 > d1) | (d0 < d2))
    a, b = np.log(d1[exists] / d0[exists]), np.log(d2[exists] / d0[exists])
    # Newton's method on the convex log(e^ax + e^bx), from the root for equal children: it cannot overshoot.
    x = -2 * np.log(2) / (a + b)
    for _ in range(60):
        p, q = np.exp(a * x), np.exp(b * x)
        total = p + q
        step = np.log(total) * total / (a * p + b * q)
        x -= step
        if not (np.abs(step / x) > 1e-7).any():
            break
    exponent = np.full(d0.shape, np.nan)
    exponent[exists] = x
    return exponent


def murray(d0: Floats, d1: Floats, d2: Floats) -> dict[str, Floats]:
    asymmetry = d2 / d1
    beta_measured = (d1**2 + d2**2) / d0**2
    beta_optimal = (1 + asymmetry**2) / (1 + asymmetry**3) ** (2 / 3)
    return {
        "asymmetry": asymmetry,
        "beta_measured": beta_measured,
        "beta_optimal": beta_optimal,
        "beta_dev": beta_optimal - beta_measured,
        "junction_exponent": junction_exponent(d0, d1, d2),
        "optimality_ratio": np.cbrt((d1**3 + d2**3) / 2) / d0,
    }


def walls(inner: Floats, outer: Floats) -> dict[str, Floats]:
    return {
        "outer_diameter_px": outer,
        "wall_px": (outer - inner) / 2,
        "wlr": (outer - inner) / inner,
        "wcsa_px2": np.pi / 4 * (outer**2 - inner**2),
    }
