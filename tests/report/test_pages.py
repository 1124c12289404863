"""The report as a browser shows it, opened from disk."""

import html
import json
import os
import re
import shutil
import subprocess

import cv2
import pytest
from cohorts import fork_mask, picture, save

import vesselfast as vf
from vesselfast.report.pages import write_report

FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
FLAGS += " --disable-component-update --disable-sync --dump-dom"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder, mask = tmp_path_factory.mktemp("report"), fork_mask()
    cases = {f"good {n}": (picture(fork_mask(n)), fork_mask(n)) for n in range(8)}
    wide = cv2.dilate(mask, None, iterations=6)
    cases |= {
        "<b>#blurred?": (picture(mask, blur=3.5), mask),
        "faint": (picture(mask, contrast=0.1), mask),
        "empty": (picture(0 * mask), 0 * mask),
        "wide": (picture(wide), wide),
    }
    lines = ["image_id,path,mask,group", "</script>,absent.png,,"]
    for n, (name, (image, labels)) in enumerate(cases.items()):
        lines.append(f"{name},{save(folder / f'{n}.png', image)},{save(folder / f'{n}m.png', labels)},<i>x")
    (folder / "m.csv").write_text("\n".join(lines))
    vf.analyze_files(folder / "m.csv", folder / "out", "slo", pixel_size_um=10, workers=1)
    return write_report(folder / "out").parent


def cohort_rows(report):
    return json.loads((report / "data/cohort.js").read_text().partition("=")[2].rstrip(";"))["rows"]


def in_browser(page, query, script, tmp_path):
    """What `script` returns once the page has loaded."""
    browser = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if browser is None:
        pytest.skip("Chromium is not on the PATH")
    probe = page.with_name(f"probe-{page.name}")
    probe.write_text(
        f"{page.read_text()}<script>const all = (css) => [...document.querySelectorAll(css)];"
        f"const texts = (css) => all(css).map((node) => node.textContent);"
        f"onload = () => {{ document.title = JSON.stringify((() => {{ {script} }})()); }};</script>"
    )
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = [
        browser,
        *FLAGS.split(),
        *["--no-sandbox"] * as_root,
        f"--user-data-dir={tmp_path}",
        probe.as_uri() + query,
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search("<title>(.*?)</title>", dom)[1]))


def test_failed_and_doubtful_images_come_first(report):
    rows = cohort_rows(report)
    assert [row[1] for row in rows] == ["failed"] + ["doubtful"] * 4 + ["ok"] * 8
    findings = {row[0]: row[2] for row in rows}
    assert findings["<b>#blurred?"] == "blur"
    assert findings["faint"] == "low contrast"
    assert "no vessel" in findings["empty"]
    assert "outlier: high median_diameter" in findings["wide"]


def test_nothing_is_loaded_from_elsewhere(report):
    text = "".join(path.read_text() for path in report.glob("*.*"))
    assert set(re.findall(r"https?://[^\s\"]+", text)) == {"http://www.w3.org/2000/svg"}


def test_the_cohort_page_sorts_and_filters_and_keeps_text_as_text(report, tmp_path):
    script = """
        const ids = () => texts("tbody td:first-child");
        const seen = { first: ids(), markup: all("b, td i").length, charts: all(".bar").length };
        const heading = all("th").find((node) => node.textContent === "vessel_density");
        heading.click();
        seen.rising = ids();
        heading.click();
        seen.falling = ids();
        byId("search").value = "CONTRAST";
        byId("search").oninput();
        return { ...seen, found: ids() };"""
    seen = in_browser(report / "index.html", "", script, tmp_path)
    assert seen["first"] == [row[0] for row in cohort_rows(report)]
    assert seen["markup"] == 0
    assert seen["charts"] > 0
    assert [seen["rising"][0], seen["falling"][0], seen["falling"][-1]] == ["empty", "wide", "</script>"]
    assert seen["found"] == ["faint"]


def test_an_image_page_shows_its_overlay_tables_and_profiles(report, tmp_path):
    (page,) = [row[-1] for row in cohort_rows(report) if row[0] == "<b>#blurred?"]
    script = """return [texts("h1"), byId("overlay").naturalWidth > 0, all("#branches tbody tr").length,
        texts("#junctions td").includes("bifurcation"),
        all(".lumen").filter((line) => line.getTotalLength()).length];"""
    assert in_browser(report / "image.html", f"?{page}", script, tmp_path) == [["<b>#blurred?"], True, 3, True, 3]
