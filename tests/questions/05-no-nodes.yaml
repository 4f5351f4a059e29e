version: 1
title: My class project is stuck in ACCEPTED
description: No NodeManager has registered, so every limit is 0.
until: 1m
nodes: []
applications: {name: project, master: {memory: 1024}, stages: {duration: 1m}}
