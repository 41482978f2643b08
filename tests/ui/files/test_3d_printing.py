"""The 3MF files, read back as a slicer would read them."""

import itertools
import zipfile
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pypdfium2
import pytest
import trimesh

from insanity_gui import PuzzleSet, Shape, read_set, write_set
from insanity_gui.cli import main
from insanity_gui.making.dimensions import size_range
from insanity_gui.puzzle.palette import SYMBOLS
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from tests.samples import CLASSIC, planted
from tests.ui.paper import DISTINCT, text_of

# A prism has the same body whether or not it flips, so one that flips stands for them all.
BODIES = [name for name in SHAPE_NAMES if "flip" not in name or name == "prism5-flip"]
PICTURED = Path(__file__).parents[2] / "frozen/pictures-2.insanity"


@pytest.fixture
def made(qapp, tmp_path, capsys):
    """Return a function that prints a set, and gives the names of the files or the refusal."""

    def make(puzzle, *flags):
        (source := tmp_path / "set.insanity").write_text(write_set(puzzle), encoding="utf-8")
        status = main(["print", str(source), "-o", str(tmp_path / "out.3mf"), *map(str, flags)])
        said = capsys.readouterr()
        return said.err if status else said.out.splitlines()

    return make


def objects_in(*paths):
    """List each object as its separate solids, each with its material's name."""
    found = []
    for path in paths:
        with zipfile.ZipFile(path) as archive:
            model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
        assert model.get("unit") == "millimeter"
        assert not any(item.get("transform") for item in model.iterfind(".//{*}item"))
        names = [base.get("name") for base in model.iterfind(".//{*}base")]
        for shape in model.iterfind(".//{*}object"):
            points = [[float(v.get(a)) for a in "xyz"] for v in shape.iterfind(".//{*}vertex")]
            keys = "v1", "v2", "v3", "p1"
            rows = numpy.array(
                [[int(t.get(key)) for key in keys] for t in shape.iterfind(".//{*}triangle")]
            )
            found.append([(names[part[0, 3]], solid_of(points, part)) for part in split(rows)])
    return found


def split(rows):
    """Split triangles where those that follow use none of the earlier vertices."""
    highest = numpy.maximum.accumulate(rows[:, :3].max(axis=1))
    lowest = numpy.minimum.accumulate(rows[::-1, :3].min(axis=1))[::-1]
    return numpy.split(rows, numpy.nonzero(lowest[1:] > highest[:-1])[0] + 1)


def solid_of(points, rows):
    mesh = trimesh.Trimesh(points, rows[:, :3], process=False)
    mesh.remove_unreferenced_vertices()
    return mesh


def in_game_axes(points):
    """Undo the quarter turn about x that stands a piece on the bed."""
    return trimesh.transform_points(
        points, trimesh.transformations.rotation_matrix(-numpy.pi / 2, [1, 0, 0])
    )


def recess_floor(body, normal):
    """Return the corners of the floor that faces this way, and how deep it lies."""
    facing = (in_game_axes(body.face_normals) @ normal > 0.999) & (body.area_faces > 20)
    corners = in_game_axes(body.triangles[facing].reshape(-1, 3))
    heights = corners @ normal
    surface = (in_game_axes(body.vertices) @ normal).max()
    floor = (heights < surface - 0.01) & (heights > surface - 3)
    return corners[floor], surface - heights[floor].max()


@pytest.mark.parametrize("name", BODIES)
def test_parts_are_watertight_of_the_size_asked_for_and_the_tiles_fit(made, name):
    shape = Shape.named(name)
    puzzle = PuzzleSet.from_colours([DISTINCT[: len(shape.faces)]], shape)
    for size in (size_range(shape)[0], 30):
        *plates, _ = made(puzzle, "--size", size, "--clearance", 0.2)
        parts = dict(itertools.chain(*objects_in(*plates)))
        assert all(part.is_volume and part.bounds[0, 2] == 0 for part in parts.values())
        body = parts.pop("Bodies")
        assert body.extents[2] == pytest.approx(size)
        for facet, colour in zip(shape.solid.facets, puzzle.colours[0], strict=True):
            across = in_game_axes(body.vertices) @ facet.normal
            if not name.startswith("prism") or len(shape.faces) % 2 == 0:  # It has an opposite.
                wanted = 2 * numpy.dot(facet.centre, facet.normal) * size / shape.solid.height
                assert numpy.ptp(across) == pytest.approx(wanted, abs=0.001)
            floor, depth = recess_floor(body, facet.normal)
            recess = [numpy.ptp(floor @ axis) for axis in (facet.right, facet.up)]
            tile = parts[colour.capitalize()]
            assert recess == pytest.approx(tile.extents[:2] + 0.4, abs=0.001)
            assert 0 < depth - tile.extents[2] < 0.3


@pytest.mark.parametrize("name", BODIES)
def test_an_inlaid_piece_has_the_faces_of_the_piece_on_screen_and_is_not_mirrored(made, name):
    puzzle = planted(4, 0, name)
    *plates, _ = made(puzzle, "--inlay")
    for colours, ((_, body), *inlays) in zip(puzzle.colours, objects_in(*plates), strict=True):
        assert body.is_volume and all(inlay.is_volume for _, inlay in inlays)
        middles = in_game_axes([each.bounds.mean(axis=0) for _, each in inlays])
        outwards = middles - middles.mean(axis=0)
        facing = (numpy.argmax(outwards @ facet.normal) for facet in puzzle.shape.solid.facets)
        assert tuple(inlays[index][0] for index in facing) == colours


def test_an_inlaid_piece_tells_the_slicer_each_parts_filament(made):
    path, _ = made(CLASSIC, "--inlay")
    with zipfile.ZipFile(path) as archive:
        config = ElementTree.fromstring(archive.read("Metadata/Slic3r_PE_model.config"))
    filaments = {tuple(m.get("value") for m in volume) for volume in config.iterfind(".//volume")}
    assert filaments == {("Bodies", "1"), ("R", "2"), ("B", "3"), ("G", "4"), ("Y", "5")}


def test_names_and_the_title_stay_text(made):
    names = ["<b>R&B</b>", 'say "so"', "it's", "{title}", "&amp;", "]]>"]
    path, _ = made(replace(PuzzleSet.from_colours([names]), title=" ".join(names)))
    with zipfile.ZipFile(path) as archive:
        model = ElementTree.fromstring(archive.read("3D/3dmodel.model"))
    assert model.findtext("{*}metadata") == " ".join(names)
    for tag in ("base", "object"):
        assert {each.get("name") for each in model.iterfind(f".//{{*}}{tag}")} == {"Bodies", *names}


def test_every_symbol_is_sunk_in_one_whole_tile_and_a_letter_reads_from_above(made):
    symbols = [*SYMBOLS, "L", "8"]
    puzzle = PuzzleSet.from_colours([range(n, n + 6) for n in (0, 6, 12)])
    palette = (replace(c, name=s, symbol=s) for c, s in zip(puzzle.palette, symbols, strict=True))
    *plates, _ = made(replace(puzzle, palette=tuple(palette)))
    tiles = dict(part for parts in objects_in(*plates) for part in parts if part[0] != "Bodies")
    sunk = {name: tile.extents.prod() - tile.volume for name, tile in tiles.items()}
    assert len(tiles) == len(symbols) and min(sunk.values()) > 5
    assert all(tile.is_volume and tile.euler_number == 2 for tile in tiles.values())
    # An L takes more from the left and from the near edge, so the weight moves the other way.
    assert all((tiles["L"].center_mass - tiles["L"].bounds.mean(axis=0))[:2] > 0)


def test_a_large_set_lies_apart_on_several_beds_with_a_tile_for_every_face(made):
    puzzle = planted(12, 0)
    *plates, sheet = made(puzzle, "--size", 30)
    assert len(plates) > 1 and f"{len(plates)} plates" in text_of(
        pypdfium2.PdfDocument(Path(sheet).read_bytes())
    )
    names = []
    for objects in map(objects_in, plates):
        assert all(len({name for name, _ in parts}) == 1 for parts in objects)
        boxes = [solid.bounds[:, :2] for parts in objects for _, solid in parts]
        assert all(box.min() >= 0 and box.max() <= 200 for box in boxes)
        for a, b in itertools.combinations(boxes, 2):
            assert any(a[1] + 1 < b[0]) or any(b[1] + 1 < a[0])
        names += [name for parts in objects for name, _ in parts]
    assert sorted(names) == sorted(["Bodies"] * 12 + list(itertools.chain(*puzzle.colours)))


def test_a_picture_gets_a_plain_tile_and_a_sticker_of_its_size(made):
    puzzle = read_set(PICTURED.read_bytes()).puzzle
    path, sheet = made(puzzle)
    tile = dict(itertools.chain(*objects_in(path)))[puzzle.palette[0].name]
    assert tile.volume == pytest.approx(tile.extents.prod())
    *_, page = pypdfium2.PdfDocument(Path(sheet).read_bytes())
    assert "Stickers for the plain tiles" in text_of([page])
    lefts = (numpy.array(each.get_bounds()) * 25.4 / 72 for each in page.get_objects())
    assert any(abs(box[2] - box[0] - tile.extents[0]) < 0.5 for box in lefts)


@pytest.mark.parametrize(
    ("puzzle", "flags", "cause"),
    [
        (CLASSIC, ["--size", 8], "13 to 100 mm"),
        (planted(3, 0, "prism8"), ["--size", 90], "to 77 mm"),
        (CLASSIC, ["--clearance", 2], "0 to 0.5 mm"),
        (planted(51, 0), [], "up to 50 pieces"),
        (CLASSIC, ["--box"], "ends in .pdf"),
        (PuzzleSet.from_colours(["ab"], Shape.from_configurations([[0], [1]])), [], "only a list"),
    ],
)
def test_what_cannot_be_made_is_refused(made, tmp_path, puzzle, flags, cause):
    assert cause in made(puzzle, *flags)
    assert not list(tmp_path.glob("out*"))


def test_the_sheet_replaces_only_an_earlier_sheet(made, tmp_path):
    assert made(CLASSIC) == made(CLASSIC)
    (tmp_path / "out-tiles.pdf").write_text("mine")
    assert "would replace" in made(CLASSIC)


def test_no_plate_is_left_from_an_earlier_and_larger_size(made, tmp_path):
    assert len(made(CLASSIC, "--size", 60)) > 2
    made(CLASSIC, "--size", 20)
    assert sorted(path.name for path in tmp_path.glob("out*")) == ["out-tiles.pdf", "out.3mf"]
