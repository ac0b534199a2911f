import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import styles from "./Button.module.css";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "default" | "primary" | "danger" | "quiet";
  small?: boolean;
  icon?: LucideIcon;
}

export function Button({ variant = "default", small, icon: Icon, className = "", children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      data-variant={variant}
      data-small={small}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** A button that shows only an icon. `label` is its accessible name and its tooltip. */
export function IconButton({ label, className = "", ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={`${styles.square} ${className}`} {...rest} />
  );
}
