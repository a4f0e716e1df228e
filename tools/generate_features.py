"""Writes the tables by which the harness turns feature names and SPIR-V capabilities into a device."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

NEVER = "UINT32_MAX"


def api_version(name: str | None) -> str:
    match = re.fullmatch(r"VK_(?:\w+_)?VERSION_(1_\d)", name or "")
    return f"VK_API_VERSION_{match[1]}" if match else NEVER


def device_extensions(registry: Element) -> dict[str, Element]:
    return {
        extension.attrib["name"]: extension
        for extension in registry.iterfind("extensions/extension[@type='device']")
        if "vulkan" in extension.attrib["supported"].split(",")
        and extension.attrib["name"].startswith(("VK_KHR_", "VK_EXT_"))
        and not extension.get("platform")
    }


def extension_rows(extensions: dict[str, Element]) -> Iterator[str]:
    for name, extension in extensions.items():
        needs = [other for other in re.findall(r"\w+", extension.get("depends", "")) if other in extensions]
        yield f'"{name}", {api_version(extension.get("promotedto"))}, "{" ".join(dict.fromkeys(needs))}"'


def feature_rows(registry: Element, extensions: dict[str, Element]) -> Iterator[str]:
    """Core structures come first, so that they win over their extension twins."""
    types = {t.attrib["name"]: t for t in registry.iterfind("types/type[@category='struct']")}
    sources = [(f"VkPhysicalDeviceVulkan1{minor}Features", max(minor, 2), "") for minor in range(1, 5)]
    for name, extension in extensions.items():
        sources += [(t.attrib["name"], 0, name) for t in extension.iterfind("require/type")]
    for member in types["VkPhysicalDeviceFeatures"].iterfind("member/name"):
        yield f"FEATURE_1_0({member.text})"
    for name, minor, extension_name in sources:
        struct = types.get(types[name].get("alias", name)) if name in types else None
        if struct is None or "VkPhysicalDeviceFeatures2" not in struct.get("structextends", ""):
            continue
        kind = next(member.attrib["values"] for member in struct.iterfind("member[@values]"))
        source = f'{NEVER}, "{extension_name}"' if extension_name else f"VK_API_VERSION_1_{minor}, nullptr"
        for member in struct.iterfind("member[type='VkBool32']/name"):
            yield f"FEATURE({member.text}, {struct.attrib['name']}, {kind}, {source})"


def capability_rows(registry: Element, grammar: Path) -> Iterator[str]:
    kinds = json.loads(grammar.read_text())["operand_kinds"]
    numbers = {
        name: capability["value"]
        for capability in next(kind for kind in kinds if kind["kind"] == "Capability")["enumerants"]
        for name in (capability["enumerant"], *capability.get("aliases", ()))
    }
    for capability in registry.iterfind("spirvcapabilities/spirvcapability"):
        enables = capability.findall("enable")
        if capability.attrib["name"] not in numbers or any(e.get("version") or e.get("property") for e in enables):
            continue
        choices = [e.attrib["feature"] for e in enables if e.get("feature")] or [e.attrib["extension"] for e in enables]
        yield f'{numbers[capability.attrib["name"]]}, "{"|".join(dict.fromkeys(choices))}"'


def spirv_extension_rows(registry: Element) -> Iterator[str]:
    for extension in registry.iterfind("spirvextensions/spirvextension"):
        version = next((e.get("version") for e in extension.iterfind("enable[@version]")), None)
        choices = "|".join(e.attrib["extension"] for e in extension.iterfind("enable[@extension]"))
        yield f'"{extension.attrib["name"]}", {api_version(version)}, "{choices}"'


def table(kind: str, rows: Iterator[str], braces: bool = True) -> str:
    body = "".join(f"    {{{row}}},\n" if braces else f"    {row},\n" for row in rows)
    return f"\nstatic const struct {kind} {kind}_table[] = {{\n{body}}};\n"


def main(prefix: Path, output: Path) -> None:
    registry = ElementTree.parse(prefix / "share/vulkan/registry/vk.xml").getroot()
    extensions = device_extensions(registry)
    (output / "harness_features.h").write_text(
        "// Written by tools/generate_features.py for harness/features.c. Do not edit.\n"
        + table("extension", extension_rows(extensions))
        + table("feature", feature_rows(registry, extensions), braces=False)
        + table("capability", capability_rows(registry, prefix / "include/spirv/unified1/spirv.core.grammar.json"))
        + table("spirv_extension", spirv_extension_rows(registry))
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
