import { createContext, use, type ComponentProps, type MouseEvent } from "react";
import { Link, useLocation } from "wouter";
import { newVisit } from "../ui/visits";
import type { StepName } from "./filter";

/** Returns the path of a step of the open session. */
export const StepPathContext = createContext<(step: StepName) => string>(() => "");

interface Props extends Pick<ComponentProps<"a">, "children" | "className" | "title" | "aria-label"> {
  to: StepName;
  /** The thought that holds the link. Back returns to it. */
  from?: number;
}

/** A link to a thought, or to the ending, of the open session. It scrolls there even if the address names it already. */
export function StepLink({ to, from, ...rest }: Props) {
  const pathTo = use(StepPathContext);
  const [, navigate] = useLocation();
  // The router calls this only for a plain click, so that other clicks still open a new tab.
  function follow(event: MouseEvent) {
    event.preventDefault();
    if (from !== undefined) navigate(pathTo(from), { replace: true });
    const isOpen = new URLSearchParams(location.search).get("thought") === String(to);
    navigate(pathTo(to), { replace: isOpen, state: newVisit() });
  }
  return <Link href={pathTo(to)} onClick={follow} {...rest} />;
}
