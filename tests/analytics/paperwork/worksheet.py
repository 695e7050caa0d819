"""Made-up children: Ada adds across, Ben is right, Cleo is lost and Dev slips once."""

WORKSHEET = """\
student,problem,answer
Ada,2/3+3/5,5/8
Ben,2/3+3/5,1 4/15
Cleo,2/3+3/5,
Dev,2/3+3/5,5/15
Ada,3/4+1/3,4/7
Ben,3/4+1/3,13/12
Cleo,3/4+1/3,9/2
Dev,3/4+1/3,1 1/12
Ada,1/2+1/4,3/4
Ben,1/2+1/4,0.75
Cleo,1/2+1/4,
Dev,1/2+1/4,6/8
Ada,2/5+1/4+1/2,4/11
Ben,2/5+1/4+1/2,23/20
Cleo,2/5+1/4+1/2,
Dev,2/5+1/4+1/2,1 3/20
Dev,1/3+1/6,smudged
"""
