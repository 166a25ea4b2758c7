"""The one widget: its script, its controls, and the file that keeps a student's work."""

from simcourse.boards.activity import Activity, Job, View, between, glide, paced
from simcourse.boards.board import Board
