"""Exit statuses, processes and settings of `vksan run`, on a driver."""

import contextlib
import os
import pty
import signal
import subprocess
import unittest

from scratch import APP, BUILD, VKSAN, ScratchCase

LAYER = "VK_LAYER_VKSAN_sanitizer"
MANIFESTS = str(BUILD / "share/vulkan/explicit_layer.d")


class Statuses(ScratchCase):
    def test_clean(self) -> None:
        text = self.run_under(0, "--", APP, "clean")
        self.assertEqual(text.count("vksan: no errors"), 1)
        self.assertIn("shaders: 1 checked", text)

    def test_an_error_comes_before_the_programs_status(self) -> None:
        self.assertIn("fill.comp:4", self.run_under(1, APP, "overrun", "fail"))
        self.run_under(42, "--error-exitcode=42", APP, "overrun")
        self.run_under(7, "--error-exitcode", "0", APP, "overrun", "fail")

    def test_the_programs_status_comes_before_unchecked(self) -> None:
        self.run_under(7, APP, "unchecked", "fail")
        self.run_under(128 + signal.SIGKILL, APP, "clean", "crash")

    def test_unchecked(self) -> None:
        self.assertIn("the layer never loaded", self.run_under(3, "true"))
        text = self.run_under(3, APP, "clean", "unchecked")
        self.assertIn("runs unchecked: calls are recursive, or nest more than 255 deep", text)
        self.assertIn("1 unchecked: it could not be instrumented", text)
        self.run_under(0, "--allow-unchecked", APP, "unchecked")
        self.run_under(0, "--allow-unchecked", "true")

    def test_program_that_cannot_start(self) -> None:
        self.assertIn("cannot run ./missing", self.run_under(127, "./missing"))
        self.run_under(126, str(self.write("plain", "")))

    def test_wrong_usage(self) -> None:
        for arguments in ([], ["--nonsense", "true"], ["--checks"], ["--error-exitcode", "256", "true"]):
            self.run_under(2, *arguments)
        self.assertIn("buffer-bounds", self.run_under(2, "--checks", "bounds", "true"))
        self.assertIn("missing.supp", self.run_under(1, "--suppressions", "missing.supp", "true"))
        for arguments in ([], ["nonsense"], ["doctor", "extra"], ["report"]):
            self.call(2, VKSAN, *arguments)

    def test_on_error_acts_after_the_report(self) -> None:
        for action, number in (("abort", signal.SIGABRT), ("break", signal.SIGTRAP)):
            options = ("--error-exitcode=0", "--on-error", action, "--report-file", action)
            self.assertIn("error: buffer-bounds", self.run_under(128 + number, *options, APP, "overrun"))
            self.assertEqual(len(self.records("finding", action)), 1)
        self.run_under(0, "--on-error=abort", APP, "clean")


class Processes(ScratchCase):
    def test_many_make_one_report_and_one_summary(self) -> None:
        script = 'cd /; for i in 1 2 3; do "$0" overrun & done; "$0" overrun crash; "$0" clean; wait'
        text = self.run_under(1, "--report-file", "r.jsonl", "sh", "-c", f"({script}) 2>/dev/null", APP)
        self.assertIn("vksan: 1 error in 5 processes", text)
        self.assertIn("buffer-bounds: 1 finding, 15 repeats", text)
        self.assertIn("1 of 5 devices ended without a summary", text)
        self.assertIn("fill.comp:4", text)
        self.assertEqual((len(self.records("finding")), len(self.records("summary"))), (4, 4))

    def test_an_earlier_report_does_not_count(self) -> None:
        self.run_under(1, "--report-file", "r.jsonl", APP, "overrun")
        self.run_under(0, "--report-file", "r.jsonl", APP, "clean")
        self.assertEqual(len(self.records("summary")), 2)

    def test_a_file_for_each(self) -> None:
        self.run_under(1, "--report-file", "r-%p.jsonl", APP, "overrun")
        (path,) = self.folder.glob("r-*")
        self.assertEqual(path.name, f"r-{self.records('summary', path.name)[0]['process']}.jsonl")

    def test_one_left_behind_is_waited_for(self) -> None:
        self.run_under(1, "sh", "-c", '"$0" overrun &', APP)

    def test_one_run_inside_another(self) -> None:
        self.run_under(0, VKSAN, "run", APP, "clean")

    def test_streams_and_arguments_are_the_programs(self) -> None:
        script = 'cat; printf "[%s]" "$@"'
        result = self.call(3, VKSAN, "run", "sh", "-c", script, "sh", "--help", "a b", "", "--", stdin="in")
        self.assertEqual(result.stdout, "in[--help][a b][][--]")

    def test_signals_are_passed_on(self) -> None:
        script = 'trap "exit 9" TERM; echo ready; while :; do sleep 0.05; done'
        with subprocess.Popen([VKSAN, "run", "sh", "-c", script], stdout=subprocess.PIPE) as process:
            assert process.stdout
            process.stdout.readline()
            process.terminate()
            self.assertEqual(process.wait(30), 9)

    def test_the_users_layers_stay(self) -> None:
        script = 'echo "$VK_INSTANCE_LAYERS $VK_LAYER_PATH"'
        result = self.call(3, VKSAN, "run", "sh", "-c", script, VK_INSTANCE_LAYERS="mine", VK_LAYER_PATH="/mine")
        self.assertEqual(result.stdout, f"mine:{LAYER} {MANIFESTS}:/mine\n")


class Settings(ScratchCase):
    def test_without_the_command(self) -> None:
        text = self.call(0, APP, "overrun", VK_INSTANCE_LAYERS=LAYER, VK_ADD_LAYER_PATH=MANIFESTS).stderr
        self.assertIn("error: buffer-bounds", text)
        self.assertIn("vksan: 1 error on", text)

    def test_precedence(self) -> None:
        def logs() -> set[str]:
            return {path.stem for path in self.folder.glob("*.log")}

        self.write(
            "vk_layer_settings.txt", "\ufeffVKSAN_sanitizer.log_file = h\u00e9 re.log\r\nvksan_sanitizer.x=1\r\n"
        )
        self.assertNotIn("error:", self.run_under(1, APP, "overrun"))
        self.assertIn('vk_layer_settings.txt:2: there is no setting "x"', (self.folder / "h\u00e9 re.log").read_text())
        self.write("named/vk_layer_settings.txt", "vksan_sanitizer.log_file = named.log")
        self.run_under(0, APP, "clean", VK_LAYER_SETTINGS_PATH="named")
        self.write("data/vulkan/settings.d/vk_layer_settings.txt", "vksan_sanitizer.log_file = vkconfig.log")
        self.run_under(0, APP, "clean", VK_LAYER_SETTINGS_PATH="named")
        self.run_under(0, APP, "clean", VK_VKSAN_SANITIZER_LOG_FILE="variable.log")
        self.run_under(0, "--log-file=option.log", APP, "clean", VK_VKSAN_LOG_FILE="loser.log")
        self.assertEqual(logs(), {"h\u00e9 re", "named", "vkconfig", "variable", "option"})

    def test_choosing_shaders(self) -> None:
        self.assertIn("1 excluded", self.run_under(0, "--shaders", "-fill.comp", APP, "clean"))
        self.assertIn("1 excluded", self.run_under(0, "--shaders", "blur*", APP, "clean"))
        self.run_under(1, "--shaders", "blur, fill", "--report-file", "r.jsonl", APP, "overrun")
        self.run_under(1, "--shaders", self.records("finding")[0]["shader"]["hash"], APP, "overrun")

    def test_dump_and_replace(self) -> None:
        self.run_under(1, "--dump-dir", "a/b", "--report-file", "r.jsonl", APP, "overrun")
        dumped = self.folder / "a/b" / f"{self.records('finding')[0]['shader']['hash']}.spv"
        self.write("idle.comp", "#version 450\nvoid main() {}")
        (self.folder / self.compile("idle.comp")).replace(dumped)
        self.assertIn("is replaced by", self.run_under(0, "--replace-dir", "a/b", APP, "overrun"))
        dumped.with_suffix(".il").write_text("nonsense\n")
        self.assertIn(".il:1:1: error", self.run_under(1, "--replace-dir", "a/b", APP, "overrun"))

    def test_an_unwritable_file_loses_nothing(self) -> None:
        for path in ("missing/r.jsonl", "/dev/full"):
            text = self.run_under(1, "--report-file", path, "--log-file", path, APP, "overrun")
            self.assertRegex(text, f"cannot write to .*{path}")
            self.assertIn("error: buffer-bounds", text)

    def on_terminal(self, **variables: str) -> bytes:
        reader, writer = pty.openpty()
        subprocess.run([VKSAN, "run", APP, "overrun"], stderr=writer, env=self.environment | variables)
        os.close(writer)
        output = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(reader, 4096):
                output += chunk
        os.close(reader)
        self.assertIn(b"buffer-bounds", output)
        return output

    def test_colour(self) -> None:
        self.assertIn(b"\033[1;31merror", self.on_terminal(TERM="xterm"))
        self.assertNotIn(b"\033", self.on_terminal(TERM="xterm", NO_COLOR="1"))
        self.assertNotIn("\033", self.run_under(1, APP, "overrun"))
        self.assertIn("\033[1;31merror", self.run_under(1, "--color=always", APP, "overrun"))


class Printing(ScratchCase):
    def test_100000_lines_arrive(self) -> None:
        lines = self.run_under(0, APP, "print").splitlines()
        self.assertCountEqual(lines[:100000], [f"info: printf: line {i}" for i in range(100000)])
        self.assertIn("  printf: 100000 lines", lines[100000:])

    def test_lost_lines_are_counted(self) -> None:
        text = self.run_under(0, "--printf-buffer-size=4K", "--report-file=r.jsonl", APP, "print")
        counts = self.records("summary")[0]["printf"]
        self.assertEqual(counts["lines"] + counts["lost"], 100000)
        self.assertEqual(counts["lines"], len(self.records("finding")))
        self.assertIn(f"{counts['lost']} printf lines were lost", text)


if __name__ == "__main__":
    unittest.main()
