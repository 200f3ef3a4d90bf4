"""Prints, as JSON, the shape of each function in NVIDIA's Python bindings.

The arguments are the folder in which the packages are installed, and our names for the libraries.
A docstring starts with its function's signature. Only names and types are read; nothing is called.
"""

import importlib
import json
import re
import sys
import types

# For each of our libraries: their modules, and the prefix of its C names where they drop it.
MODULES = {
    "driver": ("cuda.bindings.driver", None),
    "runtime": ("cuda.bindings.runtime", None),
    "nvrtc": ("cuda.bindings.nvrtc", None),
    "nvjitlink": ("cuda.bindings.nvjitlink", "nvJitLink"),
    "nvvm": ("cuda.bindings.nvvm", "nvvm"),
    "nvfatbin": ("cuda.bindings.nvfatbin", "nvFatbin"),
    "cufile": ("cuda.bindings.cufile", "cuFile"),
    "nvml": ("cuda.bindings.nvml", "nvml"),
    "cublas": ("nvmath.bindings.cublas", "cublas"),
    "cublaslt": ("nvmath.bindings.cublasLt", "cublasLt"),
    "cutensor": ("nvmath.bindings.cutensor", "cutensor"),
    "cufft": ("nvmath.bindings.cufft", "cufft"),
    "curand": ("nvmath.bindings.curand", "curand"),
    "cusparse": ("nvmath.bindings.cusparse", "cusparse"),
    "cusolver": (
        "nvmath.bindings.cusolver nvmath.bindings.cusolverDn nvmath.bindings.cusolverSp",
        "cusolver",
    ),
}


def parameters(doc):
    """Each parameter in the first line as (name, type); the type may be empty."""
    inside = re.match(r"\w+\((.*)\)", doc).group(1)
    for text in filter(None, re.split(r", (?![^\[]*\])", inside)):
        declared, _, annotation = text.split("=")[0].partition(":")
        name = re.search(r"\w+$", declared.strip())
        yield name.group(), (declared[: name.start()] + annotation).strip()


def section(doc, title):
    """The `name : type` lines under an underlined title."""
    found = re.search(rf"^ *{title}\n *-+\n(.*?)(?=^ *\w[\w ]*\n *---|\Z)", doc, re.M | re.S)
    return dict(re.findall(r"^ *(\w+) : (.*)$", found.group(1), re.M)) if found else {}


def shape_in_c_style(annotation, described):
    if re.search(r"\b(list|tuple)\b", f"{annotation} {described}", re.I):
        return "many"
    return "unknown" if (described or annotation) in ("", "Any", "bytes") else "one"


def in_c_style(name, doc):
    """The driver, the runtime and NVRTC keep C's names, and name each result."""
    described = section(doc, "Parameters")
    takes, returns = {}, {}
    for it, annotation in parameters(doc):
        takes[it] = shape_in_c_style(annotation, described.get(it, ""))
    for it, type_ in section(doc, "Returns").items():
        returns[it] = shape_in_c_style("", type_)
    return {"name": name, "takes": takes, "results": {"named": returns}}


def shape_in_snake_style(prefix, name, type_, doc):
    described = re.search(rf"^( +){name} \((.*?)\):(.*\n(?:(?:\1 .*)?\n)*)", doc + "\n", re.M)
    if described and "Python sequence" in described.group(3):
        return "many"
    # cuBLAS and cuFFT describe no parameter and have no classes: what has no type is a sequence.
    if not type_ and prefix in ("cublas", "cufft"):
        return "many"
    return "unknown"


def count_results(doc):
    """How many values it returns, or None where neither the signature nor the text says."""
    several = re.search(r"A (\d+)-tuple", doc)
    annotation = re.search(r"\) -> (.*)", doc.split("\n")[0])
    if several:
        return int(several.group(1))
    if annotation:
        return None if annotation.group(1).startswith("tuple") else 1
    if "Returns:" in doc:
        return 1
    return None


def in_snake_style(prefix, name, doc):
    """The others name their C function at the end of the docstring, and only count results."""
    cited = re.search(rf"(?:seealso::|See) `({prefix}\w+)`", doc)
    return {
        "name": cited.group(1) if cited else prefix + name,
        "takes": {it: shape_in_snake_style(prefix, it, ty, doc) for it, ty in parameters(doc)},
        "results": {"counted": count_results(doc)},
    }


def functions(modules, prefix):
    for module in modules.split():
        for name, value in sorted(vars(importlib.import_module(module)).items()):
            doc = value.__doc__ if callable(value) and not isinstance(value, type) else None
            if doc and doc.startswith(name + "("):
                yield in_snake_style(prefix, name, doc) if prefix else in_c_style(name, doc)


def main(folder, *libraries):
    sys.path.insert(0, folder)
    # These packages' own start-up imports all of nvmath, and with it many more dependencies.
    for package in ("nvmath", "nvmath.bindings"):
        sys.modules[package] = types.ModuleType(package)
        sys.modules[package].__path__ = [f"{folder}/{package.replace('.', '/')}"]
    json.dump({name: list(functions(*MODULES[name])) for name in libraries}, sys.stdout)


main(*sys.argv[1:])
