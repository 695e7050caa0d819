from classrooms.models.classroom import Classroom
from classrooms.models.student import Enrolment, Student
from classrooms.models.teacher import Teacher

__all__ = ["Classroom", "Enrolment", "Student", "Teacher"]
