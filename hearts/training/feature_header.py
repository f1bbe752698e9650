"""The feature tables as C, so that the simulator follows the same names, order and scale."""

from collections.abc import Iterator, Mapping

from hearts.robots.neural import feature_table
from hearts.robots.neural.feature_table import FLAG
from hearts.robots.neural.network import FEATURE_UNIT

TABLES = ("HOLDING", "OPPONENT", "MOMENT", "SEAT", "SETTING", "CARD", "UNSEEN", "HOLDER")


def feature_header() -> str:
    lines = ["#pragma once", "#include <stdint.h>", "typedef int16_t Feature;"]
    lines.append(f"enum {{ ON = {FEATURE_UNIT} }};")
    for name in TABLES:
        lines += _declarations(name, getattr(feature_table, name))
    return "\n".join(lines) + "\n"


def _declarations(name: str, table: Mapping[str, int]) -> Iterator[str]:
    struct = f"{name.capitalize()}Features"
    yield f"enum {{ {name}_WIDTH = {feature_table.width(table)} }};"
    yield "typedef struct {"
    yield from (f"{'_Bool' if scale == FLAG else 'int'} {field};" for field, scale in table.items())
    yield f"}} {struct};"
    yield f"static inline Feature *put_{name.lower()}(Feature *out, {struct} f) {{"
    for field, scale in table.items():
        if scale > 0:
            yield f"*out++ = {scale} * f.{field};"
        yield from (f"*out++ = ON * (f.{field} >> {bit} & 1);" for bit in range(-scale))
    yield "return out; }"
