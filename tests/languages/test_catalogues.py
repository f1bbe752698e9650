"""Every language is complete and up to date, and the checks that say so can fail."""

import gettext
import io
import itertools
import shutil

import pytest
from babel.messages.mofile import write_mo

from hearts.site.articles import article
from hearts.site.files import BuildError
from hearts.site.languages import CATALOGUE, translation
from hearts.words import Message, Plural
from hearts.words.language.catalogue import key_of
from hearts.words.site import ARTICLES
from hearts.words.table import labels
from tests.languages.pseudo import pseudo
from tools import catalogues
from tools.catalogues import LANGUAGES, catalogue_faults, page_faults, read, write

HOW = "run python -m tools.catalogues; see docs/languages.md"
every_language = pytest.mark.parametrize("folder", catalogues.folders(), ids=lambda one: one.name)


@pytest.fixture
def german(tmp_path):
    return shutil.copytree(LANGUAGES / "de", tmp_path / "de")


@every_language
def test_nothing_is_missing_stale_or_mismatched(folder):
    assert catalogue_faults(read(folder)) + page_faults(folder) == [], HOW


@every_language
def test_the_build_compiles_what_babel_does(folder):
    catalog, compiled = read(folder), io.BytesIO()
    write_mo(compiled, catalog)
    babel = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    with translation(folder).spoken() as ours:
        for one in catalog:
            if one.id and not one.pluralizable:
                message = Message(one.id, one.context or "")
                assert ours.template(message) == babel.gettext(key_of(*message))
        points = Plural("{n} point", "{n} points")
        for number in (*range(250), 1001):
            assert points(number) == babel.ngettext(*points, number).format(n=number)


@every_language
def test_the_pages_draw_every_mark_and_the_tags_fit_a_card(folder):
    with translation(folder).spoken():
        for name in ARTICLES:
            assert not {"{", "["} & set(article(name, folder)[1])
        assert max(len(tag()) for tag in (labels.NEW, labels.HINT, labels.BEST)) <= 5
        assert max(len(tag()) for tag in (labels.PLAYED, labels.PASSED)) <= 6


@pytest.mark.parametrize(
    ("source", "text", "fault"),
    [
        ("Your turn", "", "missing"),
        ("{n} trick", ("{n} Stich", ""), "missing"),
        ("{n} trick", ("{n} Stich",), "missing"),
        ("No such sentence", "Kein solcher Satz", "stale"),
        ("{name} wins", "{Name} gewinnt", "mismatched placeholder"),
        ("{name} wins", "Gewonnen", "mismatched placeholder"),
        ("{name} wins", "{name gewinnt", "mismatched placeholder"),
        ("{name} wins", "{name:genitiv} Sieg", "mismatched placeholder"),
        ("{name} wins", "{name} gewinnt|akk=gewinnt", "mismatched placeholder"),
    ],
)
def test_a_bad_message_is_named(source, text, fault):
    catalog = read(LANGUAGES / "de")
    (catalog.get(source) or catalog.add(source)).string = text
    assert catalogue_faults(catalog) == [f"{fault}: {source}"]


def test_a_reworded_message_is_stale_and_stays_english_until_it_is_translated(german):
    catalog = read(german)
    catalog.delete("Your turn")
    catalog.add("Your turn!", "Du bist dran!")
    assert catalogue_faults(catalog) == ["missing: Your turn", "stale: Your turn!"]
    write(catalog, german)
    catalogues.update(german)
    assert catalogue_faults(read(german)) == ["stale: Your turn"]
    with translation(german).spoken():
        assert (Message("Your turn")(), Message("Your lead")()) == ("Your turn", "Du spielst aus")


def test_a_missing_stale_or_altered_page_is_named(german):
    (german / "moons.html").unlink()
    for name, old, new in (
        ("rules.html", "<!-- from ", "<!-- from 0"),
        ("passing.html", "AH", "AD"),
    ):
        text = (german / name).read_text(encoding="utf-8")
        (german / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    assert [fault.partition(";")[0] for fault in page_faults(german)] == [
        "stale: rules.html",
        "mismatched tags, cards or diagrams: passing.html",
        "missing: moons.html",
    ]


def test_a_new_language_starts_with_its_own_plural_rule(tmp_path):
    folder = tmp_path / "pl"
    catalogues.update(folder)
    catalog = read(folder)
    assert len(catalogue_faults(catalog)) == len(catalogues.template())
    catalog["{n} point"].string = "{n} punkt", "{n} punkty", "{n} punktów"
    write(catalog, folder)
    with translation(folder).spoken():
        said = [Plural("{n} point", "{n} points")(number) for number in (1, 22, 112, 1024)]
    assert said == ["1 punkt", "22 punkty", "112 punktów", "1024 punkty"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Du bist dran"', "Du bist dran", r"line \d+"),
        ('"Du bist dran"', '"Du bist dran', r"line \d+"),
        ('"Du bist dran"', '"Du "bist" dran"', r"line \d+"),
        ("plural=(", "plural=((", "Plural-Forms"),
        ("nplurals=2", "nplurals=1", "Plural-Forms"),
    ],
)
def test_the_build_names_what_it_cannot_read(german, old, new, cause):
    text = (german / CATALOGUE).read_text(encoding="utf-8")
    (german / CATALOGUE).write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(BuildError, match=cause):
        translation(german)


@pytest.mark.parametrize(
    ("source", "text", "cause"),
    [
        ("{name} wins", "{Name} gewinnt", "has the placeholder {Name}"),
        ("{name} wins", "{name} gewinnt {}", "has the placeholder {}"),
        ("{name} wins", "Gewonnen", "lacks the placeholder {name}"),
        ("{name} wins", "{name gewinnt", "not written as"),
        ("{name} wins", "{name!x} gewinnt", "not written as"),
        ("{name} wins", "{name:{a}/b/c} gewinnt", "not written as"),
        ("{name} wins", "{name:,} gewinnt", "no text has that form"),
        ("Your turn", "Du bist dran }", "not written as"),
        ("{n} trick", ("{n} Stich", ""), "needs 2 plural forms"),
        ("{n} trick", ("{n} Stich", "GONE"), "needs 2 plural forms"),
    ],
)
def test_the_build_refuses_a_bad_translation_by_file_and_line(german, source, text, cause):
    catalog = read(german)
    catalog[source].string = text
    write(catalog, german)
    path = german / CATALOGUE
    lines = [line for line in path.read_text("utf-8").split("\n") if "GONE" not in line]
    path.write_text("\r\n".join(lines), "utf-8-sig", newline="")  # as Notepad saves it
    with pytest.raises(BuildError) as refusal:
        translation(german)
    place, _, said = str(refusal.value).partition(": ")
    name, _, line = place.partition(", line ")
    entry = itertools.takewhile(bool, lines[int(line) - 1 :])
    assert (name, cause in said, f'msgid "{source}"' in entry) == (str(path), True, True)


def test_the_pseudo_language_is_40_percent_longer_and_keeps_placeholders():
    assert pseudo("Pass left!") == "Þáššþá ļéƒţļé!"
    assert pseudo("{count:,} of {total:,}") == "{count:,} óƒóƒ {total:,}"
