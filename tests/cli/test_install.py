"""The installed prefix, the manifest, the settings reference and `vksan doctor`."""

import json
import re
import shutil
import unittest

from scratch import APP, BUILD, IS_SANITIZED, SOURCE, VKSAN, ScratchCase, configured

MANIFEST = "share/vulkan/explicit_layer.d/VkLayer_vksan.json"

CONSUMER = """cmake_minimum_required(VERSION 4.4)
project(consumer C)
find_package(vksan 0.1 REQUIRED)
add_executable(consumer consumer.c)
target_link_libraries(consumer vksan::spirv)
add_custom_target(version ALL ${vksan_PROGRAM} --version)
"""


class Installed(ScratchCase):
    def setUp(self) -> None:
        super().setUp()
        self.call(0, configured("CMAKE_COMMAND"), "--install", str(BUILD), "--prefix", str(self.folder / "first"))
        self.prefix = (self.folder / "first").rename(self.folder / "moved on")
        self.vksan = str(self.prefix / "bin/vksan")

    def test_a_moved_prefix_finds_the_bug(self) -> None:
        (self.folder / "link").symlink_to(self.vksan)
        result = self.call(1, "./link", "run", APP, "overrun", VK_LOADER_DEBUG="layer")
        self.assertIn("error: buffer-bounds", result.stderr)
        self.assertIn(str(self.prefix), result.stderr)
        self.assertIn("error\\-exitcode", (self.prefix / "share/man/man1/vksan.1").read_text())

    @unittest.skipIf(IS_SANITIZED, "a sanitizer's library stays with the compiler")
    def test_only_the_prefix_and_the_system_are_needed(self) -> None:
        for path in (self.vksan, *self.prefix.glob("lib/*.so")):
            for library in re.findall(r"=> (.*?)(?: \(0x|$)", self.call(0, "ldd", str(path)).stdout, re.MULTILINE):
                self.assertTrue(library.startswith((str(self.prefix), "/lib", "/usr/lib")), library)

    def test_a_cmake_project_finds_it(self) -> None:
        self.write("CMakeLists.txt", CONSUMER)
        self.write("consumer.c", "#include <vksan/spirv.h>\nint main(void) { vksan_free(0); }\n")
        generator = ("-G", configured("CMAKE_GENERATOR"), f"-DCMAKE_MAKE_PROGRAM={configured('CMAKE_MAKE_PROGRAM')}")
        self.call(0, configured("CMAKE_COMMAND"), "-B", "b", *generator, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.assertIn("vksan 0.", self.call(0, configured("CMAKE_COMMAND"), "--build", "b").stdout)

    def test_doctor_names_what_is_missing(self) -> None:
        (self.prefix / "lib/libVkLayer_vksan.so").write_text("damaged")
        self.assertIn("the library does not load", self.call(1, self.vksan, "doctor").stdout)
        shutil.rmtree(self.prefix / "share")
        self.assertIn("the manifest is missing", self.call(1, self.vksan, "doctor").stdout)


class Built(ScratchCase):
    def test_doctor(self) -> None:
        self.assertRegex(self.call(0, VKSAN, "doctor").stdout, r"device 0: .*\n  supports: buffer-bounds")
        self.assertIn("no Vulkan driver", self.call(1, VKSAN, "doctor", VK_DRIVER_FILES="none.json").stdout)
        self.assertIn("VK_VKSAN_CHECKS", self.call(1, VKSAN, "doctor", VK_VKSAN_CHECKS="everything").stdout)

    def test_the_manifest_offers_what_the_command_accepts(self) -> None:
        features = json.loads((BUILD / MANIFEST).read_text())["layer"]["features"]
        values = [(setting["key"], setting["default"]) for setting in features["settings"]]
        values += [
            (setting["key"], flag["key"]) for setting in features["settings"] for flag in setting.get("flags", [])
        ]
        values += [
            (setting["key"], setting["value"]) for preset in features["presets"] for setting in preset["settings"]
        ]
        self.assertGreater(len(values), 30)
        for key, value in values:
            self.run_under(3, f"--{key}", ",".join(value) if isinstance(value, list) else str(value), "true")

    def test_no_library_is_loaded_from_the_working_directory(self) -> None:
        self.write("libc.so.6", "not a library")
        self.call(0, VKSAN, "--version")

    def test_the_reference_page_is_current(self) -> None:
        table = self.call(0, str(BUILD / "json/describe_settings"), "reference").stdout
        self.assertIn(table, (SOURCE / "docs/settings.md").read_text(), "paste in: describe_settings reference")


if __name__ == "__main__":
    unittest.main()
