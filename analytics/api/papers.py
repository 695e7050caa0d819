import base64
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from analytics.papers import cells, saving, worksheets
from analytics.paperwork import reading
from analytics.paperwork.dates import Order
from analytics.paperwork.forms import MOST_ROWS_ON_A_PAGE
from analytics.paperwork.layouts import Chosen, Unclear
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Day, Id, Input, Moment
from classrooms.api.listing import PageQuery, matching
from classrooms.api.problems import Problem
from classrooms.models import Classroom, Student
from classrooms.spreadsheets import ENCODINGS, Unreadable
from games import models
from games.api import shapes
from games.api.refusals import refusing
from games.lessons import papers
from games.rules.paper import BLANK, NOT_SURE
from games.rules.questions import Question


class Paper(serializers.Serializer):
    id = serializers.IntegerField()
    class_id = serializers.IntegerField(source="classroom_id")
    title = serializers.CharField()
    counts_as = serializers.CharField(source="game", help_text="`check-up`, or `paper` for a worksheet.")
    session_id = serializers.IntegerField(
        source="assignment_id", allow_null=True, help_text="Null until it has answers."
    )
    done_on = Day(allow_null=True)
    created_at = Moment()


class PaperAnswers(Input):
    student_id = Id()
    answers = serializers.ListField(
        child=serializers.CharField(allow_null=True, allow_blank=True, max_length=40),
        max_length=papers.MOST_QUESTIONS,
        help_text="In the questions' order, as in a move. `?` is not sure, empty is blank, and null wasn't reached.",
    )


class WholePaper(Paper):
    questions = serializers.ListField(child=shapes.field_for("PaperQuestion"), source="stored_questions")
    key = serializers.ListField(child=serializers.CharField(), source="right_answers")
    students = PaperAnswers(many=True)


class PaperQuery(PageQuery):
    class_id = Id(required=False)


class PaperInput(Input):
    class_id = Id()
    grade = serializers.IntegerField(min_value=papers.GRADES[0], max_value=papers.GRADES[-1])
    key = serializers.CharField(max_length=48, default="", help_text="Sent again, it gives the paper that it made.")


class AnswersInput(Input):
    students = PaperAnswers(many=True, max_length=worksheets.MOST_CHILDREN, default=list)  # type: ignore[call-arg]
    done_on = Day(required=False, help_text="Today, unless the paper has a day already.")


class NameMatch(Input):
    name = serializers.CharField(help_text="As in the file.")
    student_id = Id(allow_null=True, help_text="Null leaves that name unsaved.")


class WorksheetInput(Input):
    class_id = Id()
    text = serializers.CharField(required=False, trim_whitespace=False, help_text="CSV or TSV.")
    base64 = serializers.CharField(required=False, help_text="Or a file's bytes, such as a workbook's.")
    dry_run = serializers.BooleanField(default=False)
    matches = NameMatch(many=True, required=False, help_text="Without one, a name is saved only if its match is sure.")
    title = serializers.CharField(max_length=120, default="", allow_blank=True)
    done_on = Day(required=False)
    dates = serializers.ChoiceField([each.value for each in Order], required=False)
    encoding = serializers.ChoiceField(list(ENCODINGS), required=False)
    student_column = serializers.CharField(default="", help_text="A heading, where the columns can't be told.")
    problem_column = serializers.CharField(default="")
    answer_column = serializers.CharField(default="")
    one_child_a_name = serializers.BooleanField(default=False, help_text="Rows of one name are one child's.")


class ProposedMatch(serializers.Serializer):
    name = serializers.CharField()
    answers = serializers.IntegerField()
    student_id = serializers.IntegerField(allow_null=True)
    is_saved = serializers.BooleanField(help_text="Or would be. A match that is only likely must be sent in `matches`.")


class UnreadAnswer(serializers.Serializer):
    row = serializers.IntegerField()
    problem = serializers.CharField(help_text="Empty if the whole row was left out.")
    reason = serializers.CharField()


class Worksheet(serializers.Serializer):
    paper_id = serializers.IntegerField(allow_null=True, help_text="Null for a dry run.")
    names = ProposedMatch(many=True)
    left_out = UnreadAnswer(many=True)
    notes = serializers.ListField(child=serializers.CharField(), help_text="The columns read, and what was assumed.")


class Papers(TeacherEndpoints):
    tag = "papers"

    @operation(query=PaperQuery, gives=Paper(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List papers."""
        return self.page_of(self._papers().filter(matching(asked, class_id="classroom")).order_by("pk"))

    @operation(takes=PaperInput, gives=WholePaper, status=201)
    def create(self, sent: dict[str, Any]) -> Any:
        """Make a check-up to print."""
        with refusing(""):
            classroom = self.classroom_named(sent["class_id"])
            return _whole(papers.create_check_up(classroom=classroom, grade=sent["grade"], key=sent["key"]))

    @operation(gives=WholePaper)
    def retrieve(self, id: int) -> Any:
        """Read a paper, with its key and the children's answers."""
        return _whole(get_object_or_404(self._papers(), pk=id))

    @operation(gives=None)
    def destroy(self, id: int) -> None:
        """Remove a paper.

        Its answers leave the children's records and every report.
        """
        saving.remove(paper=get_object_or_404(self._papers(), pk=id))

    @route("post")
    @operation(takes=AnswersInput, gives=WholePaper)
    def answers(self, id: int, sent: dict[str, Any]) -> Any:
        """Save children's answers.

        Each child's replace what they had, so it is safe to repeat. An empty list takes a child off the paper.
        """
        paper, answers = get_object_or_404(self._papers(), pk=id), {}
        for place, row in enumerate(sent["students"]):
            student = _student(paper.classroom, row["student_id"], f"students.{place}.student_id")
            answers[student] = _answers(paper.questions, row["answers"], f"students.{place}.answers")
        with refusing(""):
            saving.save(paper=paper, answers=answers, done_on=sent.get("done_on"))
        return _whole(paper)

    @route("post", detail=False)
    @operation(takes=WorksheetInput, gives=Worksheet)
    def worksheet(self, sent: dict[str, Any]) -> Any:
        """Save a table of answers to a class's records.

        Try it with `dry_run` first, to see who each name is taken for. The same file sent again replaces its answers.
        """
        classroom, sheet = self.classroom_named(sent["class_id"]), _sheet(sent)
        with refusing("text" if "text" in sent else "base64"):
            proposals = worksheets.propose(sheet=sheet, classroom=classroom)
        chosen = {each.name: each.student for each in proposals if each.is_sure}
        for place, each in enumerate(sent.get("matches", ())):
            if not any(each["name"] == proposal.name for proposal in proposals):
                raise Problem("no-such-name", _("The file has no such name."), field=f"matches.{place}.name")
            chosen[each["name"]] = each["student_id"] and _student(
                classroom, each["student_id"], f"matches.{place}.student_id"
            )
        matches, paper = {name: each for name, each in chosen.items() if each}, None
        if not sent["dry_run"]:
            with refusing(""):
                named = {"title": sent["title"], "done_on": sent.get("done_on")}
                paper = worksheets.save(sheet=sheet, classroom=classroom, matches=matches, **named)
        names = [
            {
                "name": each.name,
                "answers": each.answers,
                "student_id": getattr(chosen.get(each.name, each.student), "pk", None),
                "is_saved": each.name in matches,
            }
            for each in proposals
        ]
        notes = [sheet.columns.words, *sheet.notes]
        return {"paper_id": paper and paper.pk, "names": names, "left_out": sheet.unread, "notes": notes}

    def _papers(self) -> QuerySet[models.Paper]:
        return models.Paper.objects.filter(classroom__in=Classroom.objects.taught_by(self.teacher))


def _whole(paper: models.Paper) -> dict[str, Any]:
    numbers = range(1, len(paper.questions) + 1)
    students = [
        {"student_id": pk, "answers": [own.get(number) for number in numbers]}
        for pk, own in sorted(papers.answers_to(paper).items())
    ]
    return vars(paper) | {"right_answers": [each.right_answer for each in paper.questions], "students": students}


def _student(classroom: Classroom, student_id: int, field: str) -> Student:
    if found := Student.objects.in_class(classroom).filter(pk=student_id).first():
        return found
    raise Problem("not-in-class", _("That child isn't in this class."), field=field)


def _answers(questions: tuple[Question, ...], sent: list[str | None], field: str) -> dict[int, str]:
    if len(sent) > len(questions):
        raise Problem("too-many-answers", _("There are more answers than questions."), field=field)
    answers = {}
    for place, (question, text) in enumerate(zip(questions, sent, strict=False)):
        with refusing(f"{field}.{place}"):
            if text in (BLANK, NOT_SURE):
                answers[place + 1] = text
            elif text is not None:
                answers[place + 1] = question.read(text) if question.choices else cells.read_written(question, text)
    return answers


def _sheet(sent: dict[str, Any]) -> reading.Paper:
    if len(sources := sent.keys() & {"text", "base64"}) != 1:
        raise Problem("one-source", _("Send exactly one of text and base64."), field="text")
    (source,) = sources
    try:
        return reading.read_paper(
            sent["text"].encode() if source == "text" else base64.b64decode(sent["base64"]),
            order=Order(sent["dates"]) if "dates" in sent else None,
            max_rows=MOST_ROWS_ON_A_PAGE,
            encoding=sent.get("encoding", ""),
            chosen=Chosen(*(sent[f"{name}_column"] for name in Chosen._fields)),
            one_child_a_name=sent["one_child_a_name"],
        )
    except Unclear as error:
        raise Problem("unclear-columns", str(error), field=f"{[*error.fields, 'answer'][0]}_column") from None
    except Unreadable as error:
        raise Problem("unreadable", str(error), field=source) from None
    except ValueError:
        raise Problem("unreadable", _("This isn't base64."), field=source) from None
