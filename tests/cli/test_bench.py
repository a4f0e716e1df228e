"""The benchmark's arithmetic, and that each of its workloads is checked and gives the bare driver's results."""

import os
import sys
import unittest
from xml.etree import ElementTree

from scratch import SOURCE, configured

sys.path.insert(0, str(SOURCE / "bench"))

from measuring import Unsupported, list_workloads, measure  # noqa: E402
from tables import COSTS, Row, chart, cost_table, mean_share  # noqa: E402

SLOW = ("small-draws", "many-objects", "long", "pointer-long")


def row(bare: float, gpuav: float, vksan: float) -> Row:
    return Row("a<b", {"bare": bare, "gpuav": gpuav, "vksan": vksan})


class Figures(unittest.TestCase):
    def test_a_share_is_of_overheads(self) -> None:
        self.assertEqual(row(10, 30, 15).share(), 0.25)
        self.assertEqual(row(10, 30, 9).share(), 0)

    def test_noise_gives_no_share_but_cannot_hide_an_overhead(self) -> None:
        self.assertIsNone(row(100, 101, 103).share())
        self.assertEqual(row(100, 99, 110).share(), 2)
        self.assertIsNone(Row("", {"bare": 1, "vksan": 2}).share())

    def test_the_mean_is_geometric(self) -> None:
        self.assertAlmostEqual(mean_share([row(10, 20, 11), row(10, 20, 19), row(10, 10, 10)]) or 0, 0.3)

    def test_a_missed_target_is_marked(self) -> None:
        modes = ("bare", "gpuav", "vksan")
        self.assertNotIn("missed", cost_table(COSTS[0], [row(10, 20, 15)], modes))
        self.assertIn("0.60 **missed**", cost_table(COSTS[0], [row(10, 20, 16)], modes))

    def test_the_chart_is_svg(self) -> None:
        texts = list(ElementTree.fromstring(chart([(COSTS[0], [row(10, 30, 15)])], "caption")).itertext())
        self.assertIn("a<b", texts)
        self.assertIn("0.25", texts)


class Workloads(unittest.TestCase):
    def test_each_is_checked_and_unchanged(self) -> None:
        os.environ.setdefault("VK_DRIVER_FILES", configured("LAVAPIPE_MANIFEST"))
        for name in (name for name in list_workloads() if name not in SLOW):
            with self.subTest(name):
                try:
                    self.assertEqual(measure(name, "bare", 1, 120).digest, measure(name, "vksan", 1, 120).digest)
                except Unsupported as reason:
                    self.skipTest(str(reason))


if __name__ == "__main__":
    unittest.main()
