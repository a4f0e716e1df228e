"""`vksan report`, and findings as they come from real shaders with hostile names."""

import json
import re
import unittest
import xml.etree.ElementTree as ElementTree
from typing import Any

from scratch import APP, FILL, SOURCE, VKSAN, ScratchCase, configured

FINDING: dict[str, Any] = {
    "type": "finding",
    "check": "buffer-bounds",
    "severity": "error",
    "message": "write of 4 bytes",
    "invocations": 48,
    "shader": {"hash": "9f2c41d07ab35e66", "stage": "compute", "entry": "main", "instruction": 57},
    "source": {"file": "fx\\my blur.comp", "line": 12, "column": 5, "text": "    positions[i] = p;"},
}
WARNING = {"type": "finding", "check": "nan", "message": "0 / 0", "shader": {"hash": "01", "instruction": 9}}
PRINTED = FINDING | {"check": "printf", "severity": "info", "message": "hello"}
SUMMARY = {"type": "summary", "shaders": {"checked": 2, "unchecked": 0}}


class Formats(ScratchCase):
    def convert(self, form: str, *lines: object, status: int = 0) -> str:
        text = "".join(json.dumps(line) + "\n" for line in lines)
        return self.call(status, VKSAN, "report", "--format", form, "-", stdin=text).stdout

    def test_text_merges_findings_but_not_printed_lines(self) -> None:
        text = self.convert("text", FINDING, PRINTED, FINDING, PRINTED, {"type": "later"}, SUMMARY, SUMMARY)
        self.assertEqual((text.count("error: buffer-bounds"), text.count("info: printf: hello")), (1, 2))
        self.assertIn("12 |     positions[i] = p;\n   |     ^\n", text)
        self.assertIn("buffer-bounds: 1 finding, 95 repeats", text)
        self.assertIn("shaders: 4 checked", text)

    def test_sarif(self) -> None:
        inside = FINDING | {"source": {"file": str(self.folder / "a.comp"), "line": 1}}
        outside = FINDING | {"source": {"file": "C:\\b#.comp", "line": 1}}
        log = json.loads(self.convert("sarif", FINDING, PRINTED, WARNING, inside, outside, SUMMARY))
        self.assertEqual(log["version"], "2.1.0")
        (run,) = log["runs"]
        places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
        uris = ["fx/my%20blur.comp", "0000000000000001.spv", "a.comp", "file:///C:/b%23.comp"]
        self.assertEqual([place["artifactLocation"]["uri"] for place in places], uris)
        self.assertEqual((places[0]["region"]["startLine"], places[0]["region"]["startColumn"]), (12, 5))
        self.assertEqual([result["level"] for result in run["results"][:2]], ["error", "warning"])
        self.assertTrue(run["results"][0]["message"]["text"].startswith("write of 4 bytes"))
        for result in run["results"]:
            self.assertEqual(run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["ruleId"])

    def test_junit(self) -> None:
        (suite,) = ElementTree.fromstring(self.convert("junit", FINDING, WARNING, PRINTED, SUMMARY))
        self.assertEqual([suite.get(key) for key in ("tests", "failures", "skipped")], ["3", "1", "0"])
        self.assertEqual((len(suite), suite[0].get("line"), suite[0][0].get("message")), (3, "12", FINDING["message"]))

    def test_nothing_checked_does_not_look_clean(self) -> None:
        self.assertIn("no shader was checked", self.convert("text"))
        self.assertIn("<skipped", self.convert("junit"))
        self.assertNotIn("<skipped", self.convert("junit", SUMMARY))

    def test_bad_input(self) -> None:
        self.assertIn("missing.jsonl", self.call(1, VKSAN, "report", "missing.jsonl").stderr)
        self.assertEqual(self.convert("sarif", [1], {"a": 1}, {"type": "finding"}, status=1), "")
        self.convert("html", status=2)
        self.write("cut.jsonl", f"\ufeff{json.dumps(FINDING)}\r\n\r\n{json.dumps(WARNING)[:30]}")
        result = self.call(1, VKSAN, "report", "cut.jsonl")
        self.assertIn("cut.jsonl:3: not a line of JSON", result.stderr)
        self.assertIn("write of 4 bytes", result.stdout)
        self.convert(
            "text", dict.fromkeys(FINDING, -1) | {"type": "finding", "check": "nan", "command": {"labels": [1]}}
        )


class FromShaders(ScratchCase):
    def finding(self, *arguments: str) -> dict[str, Any]:
        self.text = self.run_under(1, "--report-file=r.jsonl", *arguments)
        return self.records("finding")[-1]

    def assert_described(self, value: Any, schema: dict[str, Any], definitions: dict[str, Any]) -> None:
        schema = definitions[schema["$ref"].split("/")[-1]] if "$ref" in schema else schema
        kinds = {"object": dict, "array": list, "string": str, "integer": int}
        self.assertIsInstance(value, kinds[schema.get("type", "string")])
        if "pattern" in schema:
            self.assertRegex(value, schema["pattern"])
        if isinstance(value, dict):
            self.assertLessEqual(set(schema.get("required", [])), set(value))
            for key, field in value.items():
                self.assert_described(
                    field, schema.get("additionalProperties") or schema["properties"][key], definitions
                )

    def test_the_schema_has_every_field(self) -> None:
        definitions = json.loads((SOURCE / "json/report.schema.json").read_text())["$defs"]
        self.assert_described(self.finding(APP, "overrun"), definitions["finding"], definitions)
        self.assert_described(self.records("summary")[0], definitions["summary"], definitions)

    def test_hostile_names_stay_text(self) -> None:
        name = "x\"<&'\033[2J\udcff #*.comp"
        self.write(name, FILL.replace("= 7;", "= 7; // \033]0;title\a \udcfe </failure>"))
        finding = self.finding(APP, self.compile(name, "-g"))
        self.assertEqual(finding["command"]["labels"], ['a"<&]]>\033[2J\n\ufffd\u00e9 #*'])
        self.assertEqual(finding["source"]["file"], name.replace("\udcff", "\ufffd"))
        forms = ("text", "sarif", "junit", "suppressions")
        output = {form: self.call(0, VKSAN, "report", "r.jsonl", "--format", form).stdout for form in forms}
        for text in (self.text, *output.values()):
            self.assertIsNone(re.search("[\0-\b\v-\x1f]", text))
        self.assertEqual(len(json.loads(output["sarif"])["runs"][0]["results"]), 1)
        self.assertIn("</failure>", ElementTree.fromstring(output["junit"])[0][0][0].text or "")
        self.write("baseline", output["suppressions"])
        self.assertIn("suppressed sites: 1", self.run_under(0, "--suppressions=baseline", APP, "shader.spv"))

    def test_a_baseline_hides_only_what_it_lists(self) -> None:
        self.write("bare.comp", FILL)
        finding = self.finding(APP, self.compile("bare.comp"))
        self.assertNotIn("source", finding)
        self.assertIn("OpStore", finding["shader"]["disassembly"])
        self.assertRegex(self.text, r"OpStore(.|\n)*compile with -g")
        self.call(0, VKSAN, "report", "--format=suppressions", "r.jsonl", "-o", "baseline")
        self.run_under(0, "--suppressions=baseline", APP, "shader.spv")
        self.assertIn("vksan: 1 error", self.run_under(1, "--suppressions=baseline", APP, "shader.spv", "overrun"))

    def test_includes_and_line_directives(self) -> None:
        self.write("lib/put.glsl", "// A helper.\r\nvoid put(uint i) {\r\n\tdata[i] = 7;\r\n}\r\n")
        main = "void main() { put(gl_GlobalInvocationID.x); }"
        include = '#extension GL_GOOGLE_include_directive : require\n#include "lib/put.glsl"\n'
        self.write("a.comp", FILL.split("void")[0] + include + main)
        self.write("b.comp", FILL.replace("void main", "#line 100\nvoid main"))
        for option in ("-g", "-gVS", "-gV"):
            with self.subTest(option):
                source = self.finding(APP, self.compile("a.comp", option))["source"]
                self.assertTrue(source["file"].endswith("lib/put.glsl"))
                self.assertEqual((source["line"], source["text"], source["function"]), (3, "\tdata[i] = 7;", "put"))
                source = self.finding(APP, self.compile("b.comp", option))["source"]
                self.assertEqual((source["line"], source["text"]), (101, FILL.splitlines()[4]))

    def test_source_on_disk(self) -> None:
        path = self.write("built/here/a.comp", FILL)
        self.compile(str(path), "-gV")
        self.assertIn("= 7", self.finding(APP, "shader.spv")["source"]["text"])
        (self.folder / "built").rename(self.folder / "moved")
        self.assertNotIn("text", self.finding(APP, "shader.spv")["source"])
        self.assertIn("= 7", self.finding("--source-dirs=moved", APP, "shader.spv")["source"]["text"])

    def test_an_inlined_function_keeps_its_name(self) -> None:
        self.write("a.comp", FILL.replace("main", "put") + "void main() { put(); }")
        self.call(0, configured("SPIRV_OPT"), "-O", self.compile("a.comp", "-gVS"), "-o", "inlined.spv")
        source = self.finding(APP, "inlined.spv")["source"]
        self.assertEqual((source["line"], source["function"]), (5, "put"))


if __name__ == "__main__":
    unittest.main()
