"""The check-up, with its part of the session form."""

from typing import Any, cast

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.models import Classroom
from games import questions
from games.catalogue import Kit, Options, OptionsForm
from games.grades import grade_label
from games.rules.check_up.blueprint import BLUEPRINTS, CHECKABLE, TICKET_SKILLS
from games.rules.check_up.game import CHECK_UP, Welcome
from games.rules.check_up.state import Ended, Replied, Settings
from games.rules.patterns import PATTERNS
from games.rules.skills import SKILLS
from games.step import Step

MINUTES, MINUTES_IF_SHORT = 10, 3

_COVERS = {
    # Translators: the grade is such as "Grade 3" or "Year 4".
    3: _("%(grade)s: pictures, number line, equivalents, comparing"),
    4: _("%(grade)s: equivalents, comparing, mixed numbers, like sums"),
    5: _("%(grade)s: equivalents, unlike sums and differences, estimating"),
}


def _grade_choices(classroom: Classroom) -> list[tuple[int, str]]:
    return [(grade, words % {"grade": classroom.grade_name(grade)}) for grade, words in _COVERS.items()]


class CheckUpOptions(OptionsForm):
    main_fields = ("grade", "skills")

    grade = forms.TypedChoiceField(
        label=_("Grade"),
        coerce=int,
        choices=lambda: _grade_choices(Classroom()),
        initial=Settings().grade,
    )
    skills = forms.MultipleChoiceField(
        label=_("Exit ticket"),
        help_text=_("Tick skills for five questions on them alone. Tick none for the whole check-up."),
        choices=[(each, _(SKILLS[each].short_name)) for each in TICKET_SKILLS],
        widget=forms.CheckboxSelectMultiple(attrs={"class": "ticks"}),
        initial=[],
        required=False,
    )
    pattern = forms.ChoiceField(
        label=_("Short check for one pattern"),
        help_text=_("Five questions, or a few more if it takes them to confirm the pattern or clear it."),
        choices=[("", _("None")), *((each, _(PATTERNS[each].name)) for each in CHECKABLE)],
        initial="",
        required=False,
    )
    ceiling = forms.TypedChoiceField(
        label=_("How far an exit ticket goes"),
        help_text=_("Keep it short of what you haven't taught yet."),
        coerce=int,
        choices=[
            (0, _("The whole skill")),
            (1, _("Its first sort of question")),
            (2, _("Its first two sorts of question")),
            (3, _("Its first three sorts of question")),
        ],
        initial=0,
        required=False,
    )

    @classmethod
    def opening(cls, asked: Options) -> dict[str, Any]:
        """A link names its skills with commas between."""
        return {name: value.split(",") if name == "skills" else value for name, value in asked.items()}

    @classmethod
    def for_class(cls, classroom: Classroom) -> dict[str, Any]:
        grade = classroom.grade
        return {"grade": min(BLUEPRINTS, key=lambda each: abs(each - grade))} if grade else {}

    @classmethod
    def telling_fields(cls, options: Options) -> tuple[str, ...]:
        return (next(name for name in ("pattern", "skills", "grade") if options[name]),)

    def word_for(self, classroom: Classroom) -> None:
        field = cast(forms.ChoiceField, self.fields["grade"])
        field.label, field.choices = grade_label(classroom), _grade_choices(classroom)

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        chosen["ceiling"] = chosen.get("ceiling") or 0
        if chosen.get("skills") and chosen.get("pattern"):
            self.add_error("pattern", _("Choose an exit ticket or a short check for one pattern, not both."))
        elif "skills" in chosen:
            chosen["skills"] = [each for each in TICKET_SKILLS if each in chosen["skills"]]
        return chosen


def settings(options: Options, _size: int) -> Settings:
    skills, is_quiz = tuple(options["skills"]), bool(options.get("quiz"))
    return Settings(options["grade"], skills, options["pattern"], is_quiz, ceiling=options.get("ceiling", 0))


def progress(number: int, _most: int | None) -> str:
    return gettext("Question %(number)s") % {"number": number}


def is_mistake(step: Step) -> bool:
    event = step.event
    return isinstance(event, Replied) and (event.answer is None or not step.before.question.is_right(event.answer))


KIT = Kit(
    rules=CHECK_UP,
    title=_("Check-up"),
    blurb=_("Each child alone, for about ten minutes. Tells you where every child is. Also makes an exit ticket."),
    order=90,
    table_size=1,
    form=CheckUpOptions,
    settings=settings,
    minutes=lambda options, _size: MINUTES_IF_SHORT if options["skills"] or options["pattern"] else MINUTES,
    styles=(*questions.STYLES, "games/check-up.css"),
    scripts=questions.SCRIPTS,
    guided=None,
    welcome=Welcome,
    progress=progress,
    is_played_again=False,
    rounds_a_go=4,
    is_routine=lambda step: not isinstance(step.event, Replied | Ended),
    is_mistake=is_mistake,
)
