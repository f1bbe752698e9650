import pytest

from hearts.site import bundler, files
from hearts.site.files import BuildError, write_files
from hearts.site.online import QR_CODES


@pytest.fixture
def web(tmp_path, monkeypatch):
    for module in (bundler, files):
        monkeypatch.setattr(module, "WEB", tmp_path)
    return lambda sources: write_files({n: text.encode() for n, text in sources.items()}, tmp_path)


def test_strings_are_kept_and_modules_may_share_a_name(web, page):
    web(
        {
            "scripts/a.js": 'const own = "x // y"; export const a = own + `\n  /* z */`;',
            "scripts/main.js": """import { a as first } from "./a.js"; // a comment
                import { given } from "./from-build.json";
                import { encode } from "uqr";
                const own = "</script>";
                window.result = [first, own, given, encode("hi").version];""",
        }
    )
    program = bundler.script("main.js", values={"given": "é"}, packages=[QR_CODES])
    page.set_content(f"<script>{program}</script>")
    assert page.evaluate("result") == ["x // y\n  /* z */", "</script>", "é", 1]


def test_nested_rules_are_written_out_for_the_oldest_browsers(web):
    web({"css/a.css": 'p { color: red; b { content: "a; /* b */ }" } }'})
    assert bundler.styles("a") == 'p{color:red}p b{content:"a; /* b */ }"}\n'


def test_a_mistake_is_refused_by_file_and_line(web):
    web({"scripts/a.js": '\nimport "./gone.js";', "css/a.css": "\np { colr: red }"})
    web({"scripts/new.js": "window.a = async () => {};"})
    with pytest.raises(BuildError, match=r"gone\.js.* a\.js:2"):
        bundler.script("a.js")
    with pytest.raises(BuildError, match=r"colr.* a\.css:2"):
        bundler.styles("a")
    with pytest.raises(BuildError, match="es5"):
        bundler.script("new.js", old_syntax=True)
