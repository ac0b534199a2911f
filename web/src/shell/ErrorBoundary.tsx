import { Component, type ReactNode } from "react";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";

interface Props {
  children: ReactNode;
  /** When this value changes, the boundary tries to render its children again. */
  resetKey?: unknown;
  fallback?: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidUpdate(previous: Props) {
    if (this.state.failed && previous.resetKey !== this.props.resetKey) this.setState({ failed: false });
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      this.props.fallback ?? (
        <EmptyState title="This could not be shown" actions={<Button onClick={() => location.reload()}>Reload</Button>}>
          The connection may be down, or the app may have been updated. What you typed is kept.
        </EmptyState>
      )
    );
  }
}
