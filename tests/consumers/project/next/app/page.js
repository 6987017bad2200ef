"use client";
import { useEffect } from "react";
import { counted } from "../../count.js";
import { result } from "../../use.js";

export default function Page() {
  useEffect(() => void counted().then((count) => console.log(result + count)), []);
  return result;
}
