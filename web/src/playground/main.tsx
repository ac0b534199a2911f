import "../shell/theme";
import { createRoot } from "react-dom/client";
import { SignIn } from "../shell/SignIn";

createRoot(document.getElementById("root")!).render(<SignIn />);
