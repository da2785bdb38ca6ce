import type { Bridge } from "../bridge";
import type { Course } from "./types";

/** Every lesson and drill, with the learner's progress. */
export function CourseList({ bridge, course }: { bridge: Bridge; course: Course }) {
  return (
    <>
      <div class="cw-header">
        <div class="cw-titles">
          <h2>Lessons</h2>
          <p>A few minutes each, played on the tracker. Your own games are not touched.</p>
        </div>
      </div>
      {course.map(([system, rows]) => (
        <div key={system} class="cw-ready cw-course">
          <h3 class="cw-caps">{system}</h3>
          {rows.map(({ name, label, title, summary, done }) => (
            <button
              key={name}
              type="button"
              data-command={`lesson ${name}`}
              style={{ "--done": `${done}%` }}
              onClick={() => bridge.send({ lesson: name })}
            >
              <small>
                {label} <span class="cw-good">{done > 99 ? "✓ Done" : done ? `${done}%` : ""}</span>
              </small>{" "}
              <b>{title}</b> <span>{summary}</span>
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
