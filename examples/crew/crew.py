"""A crew that plans a release, with one delegation. Its tasks appear live under Thinking in the web app."""

import os

from offline import choose_model  # isort: skip (It switches off telemetry, which must happen before CrewAI loads.)

from crewai import Agent, Crew, Task

from thoughtline import Thoughtline
from thoughtline.crewai import ThoughtlineListener

# These lines record every crew in this process.
url = os.environ.get("THOUGHTLINE_URL", "http://127.0.0.1:8080")
listener = ThoughtlineListener(Thoughtline(url, os.environ["THOUGHTLINE_TOKEN"]))

model = choose_model()
planner = Agent(
    role="Planner", goal="Pick a release day", backstory="You ask first.", llm=model, allow_delegation=True, max_iter=3
)
tester = Agent(role="Tester", goal="Report on the tests", backstory="You know the test suite.", llm=model, max_iter=3)
writer = Agent(role="Writer", goal="Tell the users", backstory="You write briefly.", llm=model, max_iter=3)

crew = Crew(
    name="release",
    agents=[planner, tester, writer],
    tasks=[
        Task(
            name="Plan the release", description="Pick the day for version 2.", expected_output="A day", agent=planner
        ),
        Task(name="Announce it", description="Announce version 2.", expected_output="One sentence", agent=writer),
    ],
)
print(crew.kickoff())
