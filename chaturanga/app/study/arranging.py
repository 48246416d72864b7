"""What each message does to a study's title, its chapters and their settings."""

from dataclasses import replace

from chaturanga import Game, MalformedError, Ruleset, pgn
from chaturanga.app.board.effects import Download
from chaturanga.app.board.match import HUMAN, checked_seed
from chaturanga.app.board.messages import Form
from chaturanga.app.board.state import Result, State, with_dialog, with_notice, with_scene
from chaturanga.app.board.studies import MOST_CHAPTERS, chapters_in, file_name
from chaturanga.app.study import messages, study_dialogs
from chaturanga.app.study.annotating import with_writing
from chaturanga.app.study.draft import Draft
from chaturanga.app.study.writing import Version, Writing
from chaturanga.pgn.chapters import MODE_TAGS
from chaturanga.pgn.comments import one_line, with_text
from chaturanga.pgn.decoding import check_size, decoded
from chaturanga.pgn.listing import Listing
from chaturanga.rules.phrases import Counted


def update(state: State, scene: Writing, message: messages.StudyMessage) -> Result:
    now, study, dialog = scene.now, scene.now.study, state.dialog
    match message:
        case messages.OpenPanel(panel):
            return with_dialog(state, study_dialogs.dialog_for(panel, scene)), []
        case messages.WriteTitle(title) if one_line(title) != study.title:
            renamed = now._replace(study=replace(study, title=one_line(title)))
            return replace(state, scene=scene.changed(renamed, "title")), []
        case messages.DescribeChapter(form):
            return with_writing(
                state, scene.changed(now.with_draft(_described(scene, form)), ("form", now.chapter))
            ), []
        case messages.ChooseChapter(index):
            chosen = scene if index == now.chapter else scene.changed(Version.at(study, index))
            return with_dialog(with_writing(state, chosen), None), []
        case messages.ShowChapterTools(index) if isinstance(dialog, study_dialogs.Chapters):
            return with_dialog(state, study_dialogs.Chapters(None if index == dialog.chosen else index)), []
        case messages.Arrange(how) if isinstance(dialog, study_dialogs.Chapters) and dialog.chosen is not None:
            version, chosen_index = _arranged(now, dialog.chosen, how)
            return with_dialog(
                with_writing(state, scene.changed(version)), study_dialogs.Chapters(chosen_index)
            ), []
        case messages.AddBlank() if isinstance(dialog, study_dialogs.AddingChapter):
            return added(state, scene, pgn.dumps(Game(dialog.rules))), []
        case messages.AddFile(contents):
            rules = dialog.rules if isinstance(dialog, study_dialogs.AddingChapter) else scene.rules
            listing = _listing_of(contents, rules)
            title = listing.sources[0].tag("StudyName")
            return added(state, scene, *chapters_in(listing, listing.sources), title=title), []
        case messages.DownloadStudy():
            return state, [Download(file_name(study.title) + ".pgn", "application/x-chess-pgn", study.pgn())]
    return state, []


def added(state: State, scene: Writing, *chapters: str, title: str = "") -> State:
    """The first of them is opened. A study's untouched first chapter makes way for them."""
    study = replace(scene.now.study, title=scene.now.study.title or title)
    blank = len(study.chapters) == 1 and study.chapters[0] == pgn.dumps(Game())
    start = 0 if blank else len(study.chapters)
    version = Version.near(study.with_chapters(start, len(study.chapters), *chapters), start)
    said = Counted("{count} chapter added.", "{count} chapters added.", len(chapters))
    return with_notice(with_scene(state, replace(scene.changed(version), pen="")), said)


def _listing_of(contents: bytes | int, rules: Ruleset) -> Listing:
    check_size(contents if isinstance(contents, int) else 0)
    listing = Listing(decoded(b"" if isinstance(contents, int) else contents)[0], (), rules)
    while not listing.complete and len(listing.sources) <= MOST_CHAPTERS:
        listing = listing.extended()
    if not listing.sources:
        raise MalformedError("no-game")
    if len(listing.sources) == 1:
        listing.record(0)  # a lone game that cannot be read is better refused than kept
    return listing


def _arranged(now: Version, index: int, how: messages.Arrangement) -> tuple[Version, int | None]:
    """The new version, and where the chapter now stands."""
    study, chapters = now.study, now.study.chapters
    if how is messages.Arrangement.COPY:
        study = study.with_chapters(index, index, chapters[index])
        return now._replace(study=study, chapter=now.chapter + (now.chapter > index)), index + 1
    if how is messages.Arrangement.DELETE:
        study = study.with_chapters(index, index + 1)
        return Version.near(study, index) if index == now.chapter else now._replace(
            study=study, chapter=now.chapter - (now.chapter > index)
        ), None
    other = index + (1 if how is messages.Arrangement.DOWN else -1)
    if not 0 <= other < len(chapters):
        return now, index
    first = min(index, other)
    study = study.with_chapters(first, first + 2, chapters[first + 1], chapters[first])
    return now._replace(study=study, chapter={index: other, other: index}.get(now.chapter, now.chapter)), other


def _described(scene: Writing, form: Form) -> Draft:
    """A form has only the fields of the kind that the chapter was when it was drawn."""
    draft = scene.now.draft.with_tags(ChapterName=form["name"])
    start = draft.root.step.position
    if form["mode"] != scene.mode:
        if form["mode"] != "diagram":
            Game(start.rules, start.fen())  # only a diagram may have any placement
        draft = draft.with_tags(ChapterMode=MODE_TAGS[form["mode"]])
    draft = draft.with_comments((), lambda old: with_text(old, form["introduction"]))
    if "wrong" in form:
        draft = draft.with_tags(WrongMove=form["wrong"])
    if "praise" in form and (end := (0,) * (len(draft.main_line) - 1)):
        draft = draft.with_comments(end, lambda old: with_text(old, form["praise"]))
    if "seed" in form:
        draft = draft.with_tags(Seed=checked_seed(form["seed"]))
        if form["opponent"] != study_dialogs.opponent(draft):
            reader = draft.main_line[-1].step.position.turn
            draft = draft.with_tags(
                Players=",".join(HUMAN if each is reader else form["opponent"] for each in start.rules.colors)
            )
    return draft
