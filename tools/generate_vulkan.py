"""Writes vulkan_lists.h, the facts that the layer takes from vk.xml, as X-macros.

usage: generate_vulkan.py PREFIX OUTDIR
"""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

DEVICE_HANDLES = ("VkDevice", "VkQueue", "VkCommandBuffer", "VkExternalComputeQueueNV")

# The first pattern that matches says where a command's shaders are bound.
ACTION_POINTS = {
    r"vkCmdDispatchDataGraph": None,
    r"vkCmd(DispatchGraph|SubpassShading)": "POINT_OTHER",
    r"vkCmdDraw": "POINT_GRAPHICS",
    r"vkCmdDispatch": "POINT_COMPUTE",
    r"vkCmdTraceRays": "POINT_RAY_TRACING",
}


def is_vulkan(element: Element, attribute: str = "api") -> bool:
    return "vulkan" in element.get(attribute, "vulkan").split(",")


def required_names(registry: Element) -> dict[str, str]:
    """Maps each portable command and type to the version that has it in core, or to "0"."""
    sources = [
        (extension, "0")
        for extension in registry.findall("extensions/extension")
        if is_vulkan(extension, "supported") and extension.get("platform", "provisional") == "provisional"
    ]
    sources += [
        (feature, "VK_API_VERSION_" + feature.attrib["number"].replace(".", "_"))
        for feature in reversed(registry.findall("feature"))
        if is_vulkan(feature)
    ]
    return {
        item.attrib["name"]: version
        for source, version in sources
        for block in filter(is_vulkan, source.findall("require"))
        for item in block
        if item.tag in ("command", "type")
    }


def parameters(command: Element) -> list[Element]:
    return list(filter(is_vulkan, command.findall("param")))


def function_names(registry: Element, commands: dict[str, Element], required: dict[str, str]) -> Iterator[str]:
    aliases = {c.attrib["name"]: c.attrib["alias"] for c in registry.findall("commands/command[@alias]")}
    for name in sorted((commands.keys() | aliases.keys()) & required.keys()):
        function = aliases.get(name, name)
        level = "DEVICE" if parameters(commands[function])[0].findtext("type") in DEVICE_HANDLES else "INSTANCE"
        yield f"{name}, {function[2:]}, {level}, {required[name]}"


def action_commands(commands: dict[str, Element]) -> Iterator[str]:
    for name, command in commands.items():
        point = next((point for pattern, point in ACTION_POINTS.items() if re.match(pattern, name)), None)
        if point:
            declared = ", ".join(" ".join("".join(p.itertext()).split()) for p in parameters(command))
            passed = ", ".join(p.findtext("name", "") for p in parameters(command))
            yield f"{name[2:]}, {point}, ({declared}), ({passed})"


def chained_structs(registry: Element, required: dict[str, str]) -> Iterator[str]:
    for struct in registry.findall("types/type[@structextends]"):
        tag = struct.find("member[@values]")
        if tag is not None and struct.attrib["name"] in required:
            yield f"{tag.attrib['values']}, {struct.attrib['name']}"


def formats(registry: Element) -> Iterator[str]:
    for entry in registry.findall("formats/format"):
        numeric = entry.findall("component")[0].attrib["numericFormat"]
        kind = numeric if numeric in ("SINT", "UINT") else "FLOAT"
        yield f"{entry.attrib['name']}, {entry.attrib['blockSize']}, {kind}"


def x_macro(name: str, columns: str, rows: Iterable[str]) -> str:
    return f"\n// X({columns})\n#define {name}(X)" + "".join(f" \\\n    X({row})" for row in rows) + "\n"


def main() -> None:
    prefix, folder = map(Path, sys.argv[1:])
    registry = parse(prefix / "share/vulkan/registry/vk.xml").getroot()
    required = required_names(registry)
    commands = {
        name: command
        for command in filter(is_vulkan, registry.findall("commands/command"))
        if (name := command.findtext("proto/name", "")) in required
    }
    (folder / "vulkan_lists.h").write_text(
        "// Made from vk.xml by tools/generate_vulkan.py. Do not edit.\n#pragma once\n"
        + x_macro("VULKAN_FUNCTIONS", "function", (name[2:] for name in commands))
        + x_macro("FUNCTION_NAMES", "name, function, level, core version", function_names(registry, commands, required))
        + x_macro("ACTION_COMMANDS", "function, bind point, parameters, arguments", action_commands(commands))
        + x_macro("CHAINED_STRUCTS", "sType, struct", chained_structs(registry, required))
        + x_macro("FORMATS", "format, bytes of a texel block, numeric type", formats(registry))
    )


if __name__ == "__main__":
    main()
