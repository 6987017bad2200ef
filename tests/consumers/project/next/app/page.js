"use client";
import { useEffect } from "react";
import { result } from "../../use.js";

export default function Page() {
  useEffect(() => console.log(result), []);
  return result;
}
